-- AlterTable
ALTER TABLE "Campaign" ADD COLUMN     "result" JSONB;
