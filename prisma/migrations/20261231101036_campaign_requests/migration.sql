-- AlterEnum
ALTER TYPE "ChangeSetState" ADD VALUE 'ENDED';

-- AlterTable
ALTER TABLE "Campaign" ADD COLUMN     "request" JSONB;
