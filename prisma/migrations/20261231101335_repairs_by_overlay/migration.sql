-- AlterTable
ALTER TABLE "Repair" ADD COLUMN     "overlayId" TEXT,
ADD COLUMN     "reach" JSONB;
