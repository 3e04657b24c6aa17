-- AlterTable
ALTER TABLE "Repair" ADD COLUMN "errorZh" TEXT;

-- A look does not tell i from l. Housekeeping works out the stored ones again.
CREATE INDEX "Account_ascii_look" ON "Account"(replace("usernameKey", 'i', 'l'));
UPDATE "Account" SET "usernameLook" = NULL WHERE "usernameLook" IS NOT NULL;
UPDATE "Guild" SET "nameLook" = NULL WHERE "nameLook" IS NOT NULL;
