-- CreateEnum
CREATE TYPE "MailChannel" AS ENUM ('SYSTEM', 'REWARD', 'SOCIAL', 'COMBAT');

-- CreateEnum
CREATE TYPE "MailAudienceKind" AS ENUM ('PLAYERS', 'FILTER', 'EVERYONE');

-- CreateTable
CREATE TABLE "Mail" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "channel" "MailChannel" NOT NULL,
    "title" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "translations" JSONB NOT NULL,
    "reward" JSONB,
    "audience" "MailAudienceKind" NOT NULL,
    "includeLaterSignUps" BOOLEAN NOT NULL,
    "filter" JSONB,
    "pendingAccountIds" TEXT[],
    "cursor" TEXT NOT NULL DEFAULT '',
    "plannedCount" INTEGER NOT NULL DEFAULT 0,
    "deliveredCount" INTEGER NOT NULL DEFAULT 0,
    "isTest" BOOLEAN NOT NULL,
    "senderName" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "sendAt" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" TIMESTAMPTZ(3),
    "finishedAt" TIMESTAMPTZ(3),
    "recalledAt" TIMESTAMPTZ(3),

    CONSTRAINT "Mail_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MailReceipt" (
    "accountId" TEXT NOT NULL,
    "mailId" TEXT NOT NULL,
    "readAt" TIMESTAMPTZ(3),
    "claimedAt" TIMESTAMPTZ(3),
    "deletedAt" TIMESTAMPTZ(3),

    CONSTRAINT "MailReceipt_pkey" PRIMARY KEY ("accountId","mailId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Mail_sequence_key" ON "Mail"("sequence");

-- CreateIndex
CREATE INDEX "Mail_audience_sendAt_idx" ON "Mail"("audience", "sendAt");

-- CreateIndex
CREATE INDEX "Mail_finishedAt_sendAt_idx" ON "Mail"("finishedAt", "sendAt");

-- CreateIndex
CREATE INDEX "MailReceipt_mailId_idx" ON "MailReceipt"("mailId");

-- AddForeignKey
ALTER TABLE "MailReceipt" ADD CONSTRAINT "MailReceipt_mailId_fkey" FOREIGN KEY ("mailId") REFERENCES "Mail"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
