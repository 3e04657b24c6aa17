-- CreateEnum
CREATE TYPE "PaymentState" AS ENUM ('PAID', 'MAILED', 'WAITING', 'REFUNDED');

-- CreateEnum
CREATE TYPE "PaymentWaitReason" AS ENUM ('UNKNOWN_PRODUCT', 'ALREADY_OWNED', 'OVER_CEILING', 'RULE_FAILED', 'NO_PLAYER');

-- AlterEnum


ALTER TYPE "NoticeKind" ADD VALUE 'PAYMENT_WAITING';
ALTER TYPE "NoticeKind" ADD VALUE 'PAYMENT_REFUNDED';

-- CreateTable
CREATE TABLE "Payment" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "purchasedAt" TIMESTAMPTZ(3),
    "store" TEXT NOT NULL,
    "transactionId" TEXT NOT NULL,
    "orderId" TEXT,
    "accountId" TEXT,
    "characterId" TEXT,
    "storeProductId" TEXT,
    "productId" TEXT,
    "oneTime" BOOLEAN NOT NULL DEFAULT false,
    "quantity" INTEGER NOT NULL DEFAULT 1,
    "amountMicros" BIGINT,
    "currency" TEXT,
    "sandbox" BOOLEAN NOT NULL DEFAULT false,
    "state" "PaymentState" NOT NULL,
    "waitReason" "PaymentWaitReason",
    "ruleFailure" TEXT,
    "grantCeiling" DOUBLE PRECISION,
    "triedAt" TIMESTAMPTZ(3),
    "releaseVersion" INTEGER,
    "deliveredAt" TIMESTAMPTZ(3),
    "mailIds" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "received" JSONB NOT NULL DEFAULT '[]',
    "takenBack" JSONB NOT NULL DEFAULT '[]',
    "shortfall" JSONB NOT NULL DEFAULT '[]',
    "refundedShare" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "refundedMicros" BIGINT NOT NULL DEFAULT 0,
    "refundedAt" TIMESTAMPTZ(3),
    "refundReason" TEXT,
    "refundSignedAt" TIMESTAMPTZ(3),
    "storeToken" TEXT,
    "storeDueAt" TIMESTAMPTZ(3),
    "acknowledgedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Payment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ReviewVersion" (
    "id" TEXT NOT NULL,
    "store" TEXT NOT NULL,
    "version" TEXT NOT NULL,
    "addedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ReviewVersion_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StoreCursor" (
    "store" TEXT NOT NULL,
    "readUpTo" TIMESTAMPTZ(3),

    CONSTRAINT "StoreCursor_pkey" PRIMARY KEY ("store")
);

-- CreateIndex
CREATE UNIQUE INDEX "Payment_sequence_key" ON "Payment"("sequence");

-- CreateIndex
CREATE INDEX "Payment_orderId_idx" ON "Payment"("orderId");

-- CreateIndex
CREATE INDEX "Payment_accountId_sequence_idx" ON "Payment"("accountId", "sequence");

-- CreateIndex
CREATE INDEX "Payment_state_sequence_idx" ON "Payment"("state", "sequence");

-- CreateIndex
CREATE INDEX "Payment_at_idx" ON "Payment"("at");

-- CreateIndex
CREATE INDEX "Payment_refundedAt_idx" ON "Payment"("refundedAt");

-- CreateIndex
CREATE INDEX "Payment_storeDueAt_idx" ON "Payment"("storeDueAt");

-- CreateIndex
CREATE UNIQUE INDEX "Payment_transactionId_store_key" ON "Payment"("transactionId", "store");

-- CreateIndex
CREATE UNIQUE INDEX "ReviewVersion_store_version_key" ON "ReviewVersion"("store", "version");
