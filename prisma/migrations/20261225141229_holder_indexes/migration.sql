-- CreateIndex
CREATE INDEX "BagCell_itemId_idx" ON "BagCell"("itemId");

-- CreateIndex
CREATE INDEX "LevelRecord_levelId_idx" ON "LevelRecord"("levelId");

CREATE INDEX "Battle_active_encounterId_idx" ON "Battle"("encounterId") WHERE status = 'ACTIVE';
