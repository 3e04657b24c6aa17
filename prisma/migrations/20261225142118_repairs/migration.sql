-- CreateEnum
CREATE TYPE "RepairRemedy" AS ENUM ('TAKE_BACK', 'CHARGE_DIFFERENCE', 'REFUND_OVERCHARGE', 'CORRECT_REWARD');

-- CreateEnum
CREATE TYPE "RepairState" AS ENUM ('RUNNING', 'STOPPED', 'FAILED', 'DONE');

-- CreateEnum
CREATE TYPE "RepairOutcome" AS ENUM ('WAITING', 'REPAIRED', 'SHORT', 'UNCHANGED');

-- CreateTable
CREATE TABLE "Repair" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "title" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "subjectId" TEXT,
    "currencyId" TEXT,
    "fromVersion" INTEGER,
    "toVersion" INTEGER,
    "remedy" "RepairRemedy" NOT NULL,
    "rightAmount" BIGINT,
    "reason" TEXT NOT NULL,
    "authorName" TEXT NOT NULL,
    "apologyId" TEXT,
    "state" "RepairState" NOT NULL,
    "playerCount" INTEGER NOT NULL,
    "doneCount" INTEGER NOT NULL DEFAULT 0,
    "shortCount" INTEGER NOT NULL DEFAULT 0,
    "cursor" TEXT NOT NULL DEFAULT '',
    "taken" JSONB NOT NULL DEFAULT '[]',
    "given" JSONB NOT NULL DEFAULT '[]',
    "shortfall" JSONB NOT NULL DEFAULT '[]',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "error" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,
    "dueAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Repair_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RepairResult" (
    "repairId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "outcome" "RepairOutcome" NOT NULL DEFAULT 'WAITING',
    "taken" JSONB NOT NULL DEFAULT '[]',
    "given" JSONB NOT NULL DEFAULT '[]',
    "shortfall" JSONB NOT NULL DEFAULT '[]',
    "at" TIMESTAMPTZ(3),

    CONSTRAINT "RepairResult_pkey" PRIMARY KEY ("repairId","accountId")
);

-- CreateTable
CREATE TABLE "RepairedRecord" (
    "key" TEXT NOT NULL,
    "repairId" TEXT NOT NULL,

    CONSTRAINT "RepairedRecord_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE UNIQUE INDEX "Repair_sequence_key" ON "Repair"("sequence");

-- CreateIndex
CREATE INDEX "RepairResult_accountId_idx" ON "RepairResult"("accountId");

-- AddForeignKey
ALTER TABLE "RepairResult" ADD CONSTRAINT "RepairResult_repairId_fkey" FOREIGN KEY ("repairId") REFERENCES "Repair"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
