-- AlterEnum
ALTER TYPE "MailAudienceKind" ADD VALUE 'SEGMENT';

-- AlterTable
ALTER TABLE "Announcement" ADD COLUMN     "segmentId" TEXT;

-- AlterTable
ALTER TABLE "GiftCode" ADD COLUMN     "segmentId" TEXT;

-- AlterTable
ALTER TABLE "Mail" ADD COLUMN     "segment" JSONB,
ADD COLUMN     "segmentId" TEXT;
