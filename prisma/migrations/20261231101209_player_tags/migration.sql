-- CreateTable
CREATE TABLE "PlayerTag" (
    "accountId" TEXT NOT NULL,
    "tag" TEXT NOT NULL,
    "addedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PlayerTag_pkey" PRIMARY KEY ("accountId","tag")
);

-- CreateIndex
CREATE INDEX "PlayerTag_tag_idx" ON "PlayerTag"("tag");
