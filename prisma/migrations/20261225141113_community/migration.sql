-- CreateEnum
CREATE TYPE "TieKind" AS ENUM ('FRIEND', 'REQUEST', 'ENEMY', 'BLOCK');

-- CreateEnum
CREATE TYPE "ReportCategory" AS ENUM ('ABUSE', 'CHEAT', 'NAME', 'OTHER');

-- CreateEnum
CREATE TYPE "ReportState" AS ENUM ('OPEN', 'DISMISSED', 'WARNED', 'RENAMED', 'BANNED');

-- AlterTable
ALTER TABLE "Mail" ADD COLUMN     "automatic" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "namedAccountIds" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateTable
CREATE TABLE "Guild" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "notice" TEXT NOT NULL DEFAULT '',
    "noticeAccountId" TEXT,
    "leaderId" TEXT NOT NULL,
    "memberCount" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Guild_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GuildMember" (
    "characterId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "joinedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "GuildMember_pkey" PRIMARY KEY ("characterId")
);

-- CreateTable
CREATE TABLE "GuildApplication" (
    "guildId" TEXT NOT NULL,
    "characterId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "GuildApplication_pkey" PRIMARY KEY ("guildId","characterId")
);

-- CreateTable
CREATE TABLE "Tie" (
    "characterId" TEXT NOT NULL,
    "kind" "TieKind" NOT NULL,
    "otherId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Tie_pkey" PRIMARY KEY ("characterId","kind","otherId")
);

-- CreateTable
CREATE TABLE "Report" (
    "id" TEXT NOT NULL,
    "reporterId" TEXT,
    "reporterAccountId" TEXT NOT NULL,
    "reporterName" TEXT NOT NULL,
    "targetId" TEXT,
    "targetAccountId" TEXT NOT NULL,
    "targetName" TEXT NOT NULL,
    "category" "ReportCategory" NOT NULL,
    "text" TEXT NOT NULL,
    "state" "ReportState" NOT NULL DEFAULT 'OPEN',
    "queuePosition" BIGINT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "decidedAt" TIMESTAMPTZ(3),
    "decidedBy" TEXT,
    "decisionReason" TEXT,

    CONSTRAINT "Report_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Guild_nameKey_key" ON "Guild"("nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Guild_leaderId_key" ON "Guild"("leaderId");

-- CreateIndex
CREATE INDEX "Guild_memberCount_id_idx" ON "Guild"("memberCount", "id");

-- CreateIndex
CREATE INDEX "Guild_noticeAccountId_idx" ON "Guild"("noticeAccountId");

-- CreateIndex
CREATE INDEX "GuildMember_guildId_joinedAt_idx" ON "GuildMember"("guildId", "joinedAt");

-- CreateIndex
CREATE INDEX "GuildApplication_characterId_idx" ON "GuildApplication"("characterId");

-- CreateIndex
CREATE INDEX "Tie_otherId_kind_idx" ON "Tie"("otherId", "kind");

-- CreateIndex
CREATE INDEX "Report_queuePosition_id_idx" ON "Report"("queuePosition", "id");

-- CreateIndex
CREATE INDEX "Report_state_createdAt_idx" ON "Report"("state", "createdAt");

-- CreateIndex
CREATE INDEX "Report_reporterId_idx" ON "Report"("reporterId");

-- CreateIndex
CREATE INDEX "Report_targetId_idx" ON "Report"("targetId");

-- CreateIndex
CREATE INDEX "Report_reporterAccountId_idx" ON "Report"("reporterAccountId");

-- CreateIndex
CREATE INDEX "Report_targetAccountId_idx" ON "Report"("targetAccountId");

-- CreateIndex
CREATE INDEX "Report_decidedAt_idx" ON "Report"("decidedAt");

-- CreateIndex
CREATE INDEX "Mail_automatic_sequence_idx" ON "Mail"("automatic", "sequence");

-- CreateIndex
CREATE INDEX "Mail_namedAccountIds_idx" ON "Mail" USING GIN ("namedAccountIds");

-- AddForeignKey
ALTER TABLE "Guild" ADD CONSTRAINT "Guild_leaderId_fkey" FOREIGN KEY ("leaderId") REFERENCES "Character"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GuildMember" ADD CONSTRAINT "GuildMember_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GuildMember" ADD CONSTRAINT "GuildMember_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GuildApplication" ADD CONSTRAINT "GuildApplication_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GuildApplication" ADD CONSTRAINT "GuildApplication_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tie" ADD CONSTRAINT "Tie_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tie" ADD CONSTRAINT "Tie_otherId_fkey" FOREIGN KEY ("otherId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES "Character"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_targetId_fkey" FOREIGN KEY ("targetId") REFERENCES "Character"("id") ON DELETE SET NULL ON UPDATE CASCADE;

CREATE UNIQUE INDEX "Report_open_pair_key" ON "Report"("reporterId", "targetId") WHERE "state" = 'OPEN';
ALTER TABLE "Tie" ADD CONSTRAINT "Tie_two_characters" CHECK ("characterId" <> "otherId");
