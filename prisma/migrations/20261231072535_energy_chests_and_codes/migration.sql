-- AlterTable
ALTER TABLE "Wallet" ADD COLUMN     "refilledAt" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "ChestOpening" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "accountId" TEXT NOT NULL,
    "characterId" TEXT,
    "chestId" TEXT NOT NULL,
    "quantity" INTEGER NOT NULL,
    "currencyId" TEXT,
    "paid" BIGINT NOT NULL,
    "itemId" TEXT,
    "goods" JSONB NOT NULL,
    "tags" TEXT[],
    "rareCount" INTEGER NOT NULL,
    "mailed" BOOLEAN NOT NULL,
    "releaseVersion" INTEGER NOT NULL,

    CONSTRAINT "ChestOpening_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GiftCode" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "code" TEXT,
    "key" TEXT NOT NULL,
    "secret" TEXT,
    "reward" JSONB NOT NULL,
    "maxRedemptions" INTEGER NOT NULL,
    "redemptionCount" INTEGER NOT NULL DEFAULT 0,
    "startsAt" TIMESTAMPTZ(3),
    "endsAt" TIMESTAMPTZ(3),
    "enabled" BOOLEAN NOT NULL DEFAULT true,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "authorName" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "GiftCode_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CodeRedemption" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "giftCodeId" TEXT NOT NULL,
    "serial" INTEGER,
    "accountId" TEXT NOT NULL,
    "characterId" TEXT,

    CONSTRAINT "CodeRedemption_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "ChestOpening_sequence_key" ON "ChestOpening"("sequence");

-- CreateIndex
CREATE INDEX "ChestOpening_accountId_sequence_idx" ON "ChestOpening"("accountId", "sequence");

-- CreateIndex
CREATE INDEX "ChestOpening_chestId_sequence_idx" ON "ChestOpening"("chestId", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "GiftCode_sequence_key" ON "GiftCode"("sequence");

-- CreateIndex
CREATE UNIQUE INDEX "GiftCode_key_key" ON "GiftCode"("key");

-- CreateIndex
CREATE UNIQUE INDEX "CodeRedemption_sequence_key" ON "CodeRedemption"("sequence");

-- CreateIndex
CREATE INDEX "CodeRedemption_giftCodeId_sequence_idx" ON "CodeRedemption"("giftCodeId", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "CodeRedemption_accountId_giftCodeId_key" ON "CodeRedemption"("accountId", "giftCodeId");

-- CreateIndex
CREATE UNIQUE INDEX "CodeRedemption_giftCodeId_serial_key" ON "CodeRedemption"("giftCodeId", "serial");

-- AddForeignKey
ALTER TABLE "CodeRedemption" ADD CONSTRAINT "CodeRedemption_giftCodeId_fkey" FOREIGN KEY ("giftCodeId") REFERENCES "GiftCode"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
