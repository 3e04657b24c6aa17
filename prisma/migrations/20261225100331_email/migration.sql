-- CreateEnum
CREATE TYPE "EmailState" AS ENUM ('QUEUED', 'SENDING', 'RETRYING', 'SENT', 'FAILED');

-- CreateEnum
CREATE TYPE "EmailFailure" AS ENUM ('RECIPIENT_REFUSED', 'MESSAGE_REFUSED', 'SENDER_REFUSED', 'LOGIN_FAILED', 'DEFERRED', 'TIMED_OUT', 'UNREACHABLE', 'INTERRUPTED');

-- CreateTable
CREATE TABLE "EmailTemplate" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "updatedBy" TEXT NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "EmailTemplate_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "EmailDelivery" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "accountId" TEXT,
    "address" TEXT NOT NULL,
    "addressKey" TEXT NOT NULL,
    "typed" BOOLEAN NOT NULL,
    "subject" TEXT NOT NULL,
    "maskedSubject" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "links" TEXT[],
    "templateName" TEXT,
    "senderName" TEXT NOT NULL,
    "messageId" TEXT NOT NULL,
    "state" "EmailState" NOT NULL,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "triesLeft" INTEGER NOT NULL,
    "dueAt" TIMESTAMPTZ(3),
    "failure" "EmailFailure",
    "failureDetail" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "queuedAt" TIMESTAMPTZ(3) NOT NULL,
    "sentAt" TIMESTAMPTZ(3),

    CONSTRAINT "EmailDelivery_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "EmailTemplate_nameKey_key" ON "EmailTemplate"("nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "EmailDelivery_sequence_key" ON "EmailDelivery"("sequence");

-- CreateIndex
CREATE INDEX "EmailDelivery_accountId_sequence_idx" ON "EmailDelivery"("accountId", "sequence");

-- CreateIndex
CREATE INDEX "EmailDelivery_addressKey_idx" ON "EmailDelivery"("addressKey");

-- CreateIndex
CREATE INDEX "EmailDelivery_dueAt_idx" ON "EmailDelivery"("dueAt");

-- CreateIndex
CREATE INDEX "EmailDelivery_queuedAt_idx" ON "EmailDelivery"("queuedAt");
