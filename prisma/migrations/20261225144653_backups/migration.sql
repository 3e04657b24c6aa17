-- CreateEnum
CREATE TYPE "BackupOrigin" AS ENUM ('SCHEDULE', 'CONSOLE', 'COMMAND');

-- CreateEnum
CREATE TYPE "BackupState" AS ENUM ('WAITING', 'RUNNING', 'DONE', 'FAILED');

-- AlterTable
ALTER TABLE "ContentState" ADD COLUMN     "versionFloor" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "BackupRun" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "origin" "BackupOrigin" NOT NULL,
    "state" "BackupState" NOT NULL,
    "percent" INTEGER NOT NULL DEFAULT 0,
    "error" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "BackupRun_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Restore" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "fileName" TEXT NOT NULL,
    "backupAt" TIMESTAMPTZ(3) NOT NULL,
    "restoredAt" TIMESTAMPTZ(3) NOT NULL,
    "audited" BOOLEAN NOT NULL DEFAULT false,
    "releasedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Restore_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "BackupRun_sequence_key" ON "BackupRun"("sequence");
