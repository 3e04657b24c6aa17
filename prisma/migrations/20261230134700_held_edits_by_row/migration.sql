-- CreateIndex
CREATE INDEX "HeldEdit_rowId_idx" ON "HeldEdit"("rowId");
