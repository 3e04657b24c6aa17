-- DropIndex
DROP INDEX "IdempotencyRecord_createdAt_idx";

-- AlterTable
ALTER TABLE "ApiKey" ADD COLUMN     "grantCeiling" BIGINT;

-- AlterTable
ALTER TABLE "IdempotencyRecord" DROP COLUMN "createdAt",
ADD COLUMN     "expiresAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Role" ADD COLUMN     "grantCeiling" BIGINT;

-- CreateTable
CREATE TABLE "Wallet" (
    "accountId" TEXT NOT NULL,
    "characterId" TEXT NOT NULL,
    "currencyId" TEXT NOT NULL,
    "balance" BIGINT NOT NULL,

    CONSTRAINT "Wallet_pkey" PRIMARY KEY ("accountId","characterId","currencyId")
);

-- CreateTable
CREATE TABLE "LedgerEntry" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "accountId" TEXT NOT NULL,
    "characterId" TEXT NOT NULL,
    "currencyId" TEXT NOT NULL,
    "amount" BIGINT NOT NULL,
    "balanceAfter" BIGINT NOT NULL,
    "cause" TEXT NOT NULL,
    "subjectId" TEXT,
    "recordId" TEXT,
    "releaseVersion" INTEGER NOT NULL,
    "noteId" TEXT,

    CONSTRAINT "LedgerEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LedgerNote" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "actorName" TEXT NOT NULL,
    "reason" TEXT,

    CONSTRAINT "LedgerNote_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "BagCell" (
    "characterId" TEXT NOT NULL,
    "slot" INTEGER NOT NULL,
    "itemId" TEXT NOT NULL,
    "quantity" INTEGER NOT NULL,

    CONSTRAINT "BagCell_pkey" PRIMARY KEY ("characterId","slot")
);

-- CreateTable
CREATE TABLE "Purchase" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "accountId" TEXT NOT NULL,
    "characterId" TEXT,
    "mallPriceId" TEXT NOT NULL,
    "quantity" INTEGER NOT NULL,
    "currencyId" TEXT NOT NULL,
    "paid" BIGINT NOT NULL,
    "goods" JSONB NOT NULL,
    "releaseVersion" INTEGER NOT NULL,
    "refundedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Purchase_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "LedgerEntry_sequence_key" ON "LedgerEntry"("sequence");

-- CreateIndex
CREATE INDEX "LedgerEntry_accountId_sequence_idx" ON "LedgerEntry"("accountId", "sequence");

-- CreateIndex
CREATE INDEX "LedgerEntry_subjectId_sequence_idx" ON "LedgerEntry"("subjectId", "sequence");

-- CreateIndex
CREATE INDEX "LedgerEntry_at_idx" ON "LedgerEntry" USING BRIN ("at");

-- CreateIndex
CREATE INDEX "LedgerNote_accountId_idx" ON "LedgerNote"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "Purchase_sequence_key" ON "Purchase"("sequence");

-- CreateIndex
CREATE INDEX "Purchase_accountId_mallPriceId_at_idx" ON "Purchase"("accountId", "mallPriceId", "at");

-- CreateIndex
CREATE INDEX "Purchase_mallPriceId_sequence_idx" ON "Purchase"("mallPriceId", "sequence");

-- CreateIndex
CREATE INDEX "IdempotencyRecord_expiresAt_idx" ON "IdempotencyRecord"("expiresAt");

-- AddForeignKey
ALTER TABLE "LedgerEntry" ADD CONSTRAINT "LedgerEntry_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "LedgerNote"("id") ON DELETE RESTRICT ON UPDATE RESTRICT;

-- AddForeignKey
ALTER TABLE "BagCell" ADD CONSTRAINT "BagCell_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Wallet" ADD CONSTRAINT "Wallet_balance_check" CHECK ("balance" BETWEEN 0 AND 9007199254740991);
ALTER TABLE "LedgerEntry" ADD CONSTRAINT "LedgerEntry_amount_check" CHECK ("amount" <> 0 AND "balanceAfter" >= 0);
ALTER TABLE "BagCell" ADD CONSTRAINT "BagCell_quantity_check" CHECK ("quantity" > 0 AND "slot" >= 0);

CREATE FUNCTION refuse_ledger_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The ledger cannot be changed. Add an entry that corrects it.';
END
$$;

CREATE TRIGGER "LedgerEntry_immutable" BEFORE UPDATE OR DELETE OR TRUNCATE ON "LedgerEntry"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_ledger_change();
