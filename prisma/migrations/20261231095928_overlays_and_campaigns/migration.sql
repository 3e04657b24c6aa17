-- AlterEnum
ALTER TYPE "ChangeSetState" ADD VALUE 'IN_CAMPAIGN';

-- AlterTable
ALTER TABLE "Battle" ADD COLUMN     "overlays" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

-- AlterTable
ALTER TABLE "ChangeSet" ADD COLUMN     "armName" TEXT,
ADD COLUMN     "campaignId" TEXT,
ADD COLUMN     "fitsLive" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "wasOverlay" BOOLEAN NOT NULL DEFAULT false;

UPDATE "ChangeSet" SET "fitsLive" = "testVersion" IS NOT NULL, "wasOverlay" = cardinality("testerIds") > 0
WHERE "testerIds" IS NOT NULL;

ALTER TABLE "ChangeSet" DROP COLUMN "testVersion";

-- AlterTable
ALTER TABLE "ChestOpening" ADD COLUMN     "overlays" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

-- AlterTable
ALTER TABLE "LedgerEntry" ADD COLUMN     "overlays" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

-- AlterTable
ALTER TABLE "Payment" ADD COLUMN     "overlays" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

-- AlterTable
ALTER TABLE "Purchase" ADD COLUMN     "overlays" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

-- CreateTable
CREATE TABLE "Campaign" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "segmentId" TEXT,
    "exceptSegmentId" TEXT,
    "percent" INTEGER NOT NULL DEFAULT 100,
    "salt" TEXT NOT NULL,
    "startsAt" TIMESTAMPTZ(3) NOT NULL,
    "endsAt" TIMESTAMPTZ(3),
    "repeatsWeekly" BOOLEAN NOT NULL DEFAULT false,
    "repeatsUntil" TIMESTAMPTZ(3),
    "timeZone" TEXT,
    "metric" TEXT,
    "currencyId" TEXT,
    "authorName" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "pausedAt" TIMESTAMPTZ(3),
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Campaign_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "Campaign_percent_range" CHECK (percent BETWEEN 1 AND 100)
);

-- CreateTable
CREATE TABLE "Enrolment" (
    "accountId" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "arm" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Enrolment_pkey" PRIMARY KEY ("accountId","campaignId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Campaign_sequence_key" ON "Campaign"("sequence");

-- CreateIndex
CREATE INDEX "Campaign_endedAt_idx" ON "Campaign"("endedAt");

-- CreateIndex
CREATE INDEX "Enrolment_campaignId_at_idx" ON "Enrolment"("campaignId", "at");

-- CreateIndex
CREATE INDEX "ChangeSet_campaignId_idx" ON "ChangeSet"("campaignId");

-- AddForeignKey
ALTER TABLE "ChangeSet" ADD CONSTRAINT "ChangeSet_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
