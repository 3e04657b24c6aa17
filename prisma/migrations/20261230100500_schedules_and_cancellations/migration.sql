ALTER TYPE "EmailState" ADD VALUE 'CANCELLED';
ALTER TYPE "WebhookDeliveryState" ADD VALUE 'CANCELLED';

ALTER TABLE "Announcement" ADD COLUMN "timeZone" TEXT;
ALTER TABLE "ChangeSet" ADD COLUMN "timeZone" TEXT;
ALTER TABLE "MaintenanceWindow" ADD COLUMN "timeZone" TEXT;
ALTER TABLE "Mail" ADD COLUMN "timeZone" TEXT, ADD COLUMN "maintenanceId" TEXT;
ALTER TABLE "Repair" ADD COLUMN "paidEach" BIGINT;

CREATE INDEX "Mail_maintenanceId_idx" ON "Mail"("maintenanceId");

-- Attachments for those who were active in exactly a window's time were its compensation.
UPDATE "Mail" m SET "maintenanceId" = w.id FROM "MaintenanceWindow" w
WHERE m.audience = 'FILTER' AND m.reward IS NOT NULL
  AND (m.filter #>> '{active,from}')::timestamptz = w."startsAt"
  AND (m.filter #>> '{active,to}')::timestamptz = w."endsAt";
