-- CreateEnum
CREATE TYPE "BattleStatus" AS ENUM ('ACTIVE', 'WON', 'LOST', 'ESCAPED');

-- CreateTable
CREATE TABLE "Adventurer" (
    "accountId" TEXT NOT NULL,
    "totalExperience" BIGINT NOT NULL,
    "health" INTEGER NOT NULL,
    "enrolledChapterIds" TEXT[],
    "completedChapterIds" TEXT[],
    "defeatedEncounterIds" TEXT[],

    CONSTRAINT "Adventurer_pkey" PRIMARY KEY ("accountId")
);

-- CreateTable
CREATE TABLE "Battle" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "accountId" TEXT NOT NULL,
    "encounterId" TEXT NOT NULL,
    "releaseVersion" INTEGER NOT NULL,
    "status" "BattleStatus" NOT NULL,
    "turn" INTEGER NOT NULL,
    "hearts" INTEGER NOT NULL,
    "health" INTEGER NOT NULL,
    "reward" BIGINT NOT NULL DEFAULT 0,
    "prompt" TEXT NOT NULL,
    "options" TEXT[],
    "lastChoice" INTEGER,
    "lastCorrect" BOOLEAN NOT NULL DEFAULT false,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Battle_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LevelRecord" (
    "accountId" TEXT NOT NULL,
    "levelId" TEXT NOT NULL,
    "completed" BOOLEAN NOT NULL DEFAULT false,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "wrongAnswers" INTEGER NOT NULL DEFAULT 0,
    "clears" INTEGER NOT NULL DEFAULT 0,
    "firstAttemptAt" TIMESTAMPTZ(3),
    "lastAttemptAt" TIMESTAMPTZ(3),
    "firstClearedAt" TIMESTAMPTZ(3),
    "lastRewardedAt" TIMESTAMPTZ(3),
    "hint1At" TIMESTAMPTZ(3),
    "hint2At" TIMESTAMPTZ(3),
    "hint3At" TIMESTAMPTZ(3),

    CONSTRAINT "LevelRecord_pkey" PRIMARY KEY ("accountId","levelId")
);

-- CreateIndex
CREATE INDEX "Battle_accountId_sequence_idx" ON "Battle"("accountId", "sequence");
