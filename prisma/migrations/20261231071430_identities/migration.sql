-- AlterTable
ALTER TABLE "Account" ADD COLUMN     "erasureRequestedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Identity" ADD COLUMN     "linkedLater" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "AppleGrant" (
    "id" TEXT NOT NULL,
    "identityId" TEXT,
    "clientId" TEXT NOT NULL,
    "code" TEXT,
    "token" TEXT,
    "state" TEXT NOT NULL,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "triesLeft" INTEGER NOT NULL,
    "dueAt" TIMESTAMPTZ(3),
    "error" TEXT,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "AppleGrant_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "AppleGrant_identityId_idx" ON "AppleGrant"("identityId");

-- CreateIndex
CREATE INDEX "AppleGrant_dueAt_idx" ON "AppleGrant"("dueAt");

-- CreateIndex
CREATE INDEX "AppleGrant_state_idx" ON "AppleGrant"("state");

-- AddForeignKey
ALTER TABLE "AppleGrant" ADD CONSTRAINT "AppleGrant_identityId_fkey" FOREIGN KEY ("identityId") REFERENCES "Identity"("id") ON DELETE SET NULL ON UPDATE CASCADE;


-- For support's search.
CREATE INDEX "Identity_subject_idx" ON "Identity"("subject") WHERE "provider" <> 'device';
