-- CreateEnum
CREATE TYPE "ChatChannel" AS ENUM ('WORLD', 'GUILD', 'PARTY', 'PRIVATE');

-- CreateTable
CREATE TABLE "ChatMessage" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "channel" "ChatChannel" NOT NULL,
    "groupId" TEXT,
    "senderId" TEXT NOT NULL,
    "senderAccountId" TEXT NOT NULL,
    "senderName" TEXT NOT NULL,
    "recipientId" TEXT,
    "recipientAccountId" TEXT,
    "recipientName" TEXT,
    "readerIds" TEXT[],
    "text" TEXT NOT NULL,
    "typedText" TEXT,
    "hasPersonalText" BOOLEAN NOT NULL,
    "sentAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ChatMessage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ChatEvidence" (
    "id" TEXT NOT NULL,
    "reportId" TEXT NOT NULL,
    "sequence" BIGINT NOT NULL,
    "channel" "ChatChannel" NOT NULL,
    "senderAccountId" TEXT NOT NULL,
    "senderName" TEXT NOT NULL,
    "isFromReported" BOOLEAN NOT NULL,
    "text" TEXT NOT NULL,
    "typedText" TEXT,
    "sentAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ChatEvidence_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ChatMute" (
    "accountId" TEXT NOT NULL,
    "until" TIMESTAMPTZ(3) NOT NULL,
    "reason" TEXT NOT NULL,

    CONSTRAINT "ChatMute_pkey" PRIMARY KEY ("accountId")
);

-- CreateTable
CREATE TABLE "Party" (
    "id" TEXT NOT NULL,
    "leaderId" TEXT NOT NULL,

    CONSTRAINT "Party_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PartyMember" (
    "characterId" TEXT NOT NULL,
    "partyId" TEXT NOT NULL,
    "place" INTEGER NOT NULL,
    "joinedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PartyMember_pkey" PRIMARY KEY ("characterId")
);

-- CreateTable
CREATE TABLE "PartyInvitation" (
    "partyId" TEXT NOT NULL,
    "inviteeId" TEXT NOT NULL,
    "inviterId" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PartyInvitation_pkey" PRIMARY KEY ("partyId","inviteeId")
);

-- CreateIndex
CREATE UNIQUE INDEX "ChatMessage_sequence_key" ON "ChatMessage"("sequence");

-- CreateIndex
CREATE INDEX "ChatMessage_channel_sequence_idx" ON "ChatMessage"("channel", "sequence");

-- CreateIndex
CREATE INDEX "ChatMessage_groupId_sequence_idx" ON "ChatMessage"("groupId", "sequence");

-- CreateIndex
CREATE INDEX "ChatMessage_senderAccountId_sequence_idx" ON "ChatMessage"("senderAccountId", "sequence");

-- CreateIndex
CREATE INDEX "ChatMessage_recipientAccountId_sequence_idx" ON "ChatMessage"("recipientAccountId", "sequence");

-- CreateIndex
CREATE INDEX "ChatMessage_sentAt_idx" ON "ChatMessage"("sentAt");

-- CreateIndex
CREATE INDEX "ChatEvidence_reportId_sequence_idx" ON "ChatEvidence"("reportId", "sequence");

-- CreateIndex
CREATE INDEX "ChatEvidence_senderAccountId_idx" ON "ChatEvidence"("senderAccountId");

-- CreateIndex
CREATE INDEX "PartyMember_partyId_idx" ON "PartyMember"("partyId");

-- CreateIndex
CREATE INDEX "PartyInvitation_inviteeId_idx" ON "PartyInvitation"("inviteeId");

-- CreateIndex
CREATE INDEX "PartyInvitation_inviterId_idx" ON "PartyInvitation"("inviterId");

-- AddForeignKey
ALTER TABLE "ChatEvidence" ADD CONSTRAINT "ChatEvidence_reportId_fkey" FOREIGN KEY ("reportId") REFERENCES "Report"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PartyMember" ADD CONSTRAINT "PartyMember_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PartyMember" ADD CONSTRAINT "PartyMember_partyId_fkey" FOREIGN KEY ("partyId") REFERENCES "Party"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PartyInvitation" ADD CONSTRAINT "PartyInvitation_partyId_fkey" FOREIGN KEY ("partyId") REFERENCES "Party"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PartyInvitation" ADD CONSTRAINT "PartyInvitation_inviteeId_fkey" FOREIGN KEY ("inviteeId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PartyInvitation" ADD CONSTRAINT "PartyInvitation_inviterId_fkey" FOREIGN KEY ("inviterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;
