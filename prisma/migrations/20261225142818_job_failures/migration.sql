-- AlterTable
ALTER TABLE "Mail" ADD COLUMN     "failedAt" TIMESTAMPTZ(3),
ADD COLUMN     "failedTries" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "failure" TEXT,
ADD COLUMN     "prunedClaims" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "prunedReads" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "retryAt" TIMESTAMPTZ(3);

-- CreateIndex
CREATE INDEX "EmailDelivery_state_sequence_idx" ON "EmailDelivery"("state", "sequence");

-- CreateIndex
CREATE INDEX "MailReceipt_deletedAt_idx" ON "MailReceipt"("deletedAt");
