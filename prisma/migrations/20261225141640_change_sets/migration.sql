-- CreateEnum
CREATE TYPE "ApprovalPolicy" AS ENUM ('NEVER', 'ON_WARNINGS', 'ALWAYS');

-- CreateEnum
CREATE TYPE "ChangeSetState" AS ENUM ('AWAITING_APPROVAL', 'SCHEDULED', 'TESTING', 'HELD', 'PUBLISHED', 'WITHDRAWN', 'REJECTED', 'OUTDATED');

-- AlterEnum
ALTER TYPE "ReleaseKind" ADD VALUE 'TEST';

-- AlterEnum
ALTER TYPE "RowEvent" ADD VALUE 'SET_ASIDE';

-- AlterTable
ALTER TABLE "Release" ADD COLUMN     "changeSetId" TEXT;

-- AlterTable
ALTER TABLE "TeamPolicy" ADD COLUMN     "approval" "ApprovalPolicy" NOT NULL DEFAULT 'NEVER';

-- CreateTable
CREATE TABLE "ChangeSet" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "note" TEXT NOT NULL,
    "state" "ChangeSetState" NOT NULL,
    "inDraft" BOOLEAN NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "changeCount" INTEGER NOT NULL,
    "authorName" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "publishAt" TIMESTAMPTZ(3),
    "testerIds" TEXT[],
    "testVersion" INTEGER,
    "acceptedWarnings" TEXT[],
    "holds" JSONB NOT NULL DEFAULT '[]',
    "requesterNames" TEXT[],
    "requestedAt" TIMESTAMPTZ(3),
    "approvedAt" TIMESTAMPTZ(3),
    "approverName" TEXT,
    "closedAt" TIMESTAMPTZ(3),
    "closerName" TEXT,
    "closingReason" TEXT,

    CONSTRAINT "ChangeSet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ChangeSetEdit" (
    "changeSetId" TEXT NOT NULL,
    "collection" TEXT NOT NULL,
    "rowId" TEXT NOT NULL,
    "base" JSONB,
    "data" JSONB,
    "authors" JSONB NOT NULL,

    CONSTRAINT "ChangeSetEdit_pkey" PRIMARY KEY ("changeSetId","collection","rowId")
);

-- CreateIndex
CREATE UNIQUE INDEX "ChangeSet_sequence_key" ON "ChangeSet"("sequence");

-- CreateIndex
CREATE INDEX "ChangeSet_closedAt_idx" ON "ChangeSet"("closedAt");

-- CreateIndex
CREATE INDEX "Release_changeSetId_idx" ON "Release"("changeSetId");

-- AddForeignKey
ALTER TABLE "ChangeSetEdit" ADD CONSTRAINT "ChangeSetEdit_changeSetId_fkey" FOREIGN KEY ("changeSetId") REFERENCES "ChangeSet"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Release" ADD CONSTRAINT "Release_changeSetId_fkey" FOREIGN KEY ("changeSetId") REFERENCES "ChangeSet"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
