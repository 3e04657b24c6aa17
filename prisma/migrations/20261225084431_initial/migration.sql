CREATE EXTENSION IF NOT EXISTS pg_trgm;

-- CreateEnum
CREATE TYPE "AuditOutcome" AS ENUM ('SUCCEEDED', 'REFUSED', 'FAILED');

-- CreateEnum
CREATE TYPE "ReleaseKind" AS ENUM ('PUBLISH', 'ROLLBACK', 'SYSTEM');

-- CreateEnum
CREATE TYPE "RowEvent" AS ENUM ('CREATED', 'UPDATED', 'DELETED', 'RESTORED', 'DISCARDED', 'ROLLED_BACK');

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Secret_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "TeamPolicy" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "auditRetentionDays" INTEGER NOT NULL DEFAULT 365,

    CONSTRAINT "TeamPolicy_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Throttle" (
    "key" TEXT NOT NULL,
    "attempts" TIMESTAMPTZ(3)[],
    "lockedUntil" TIMESTAMPTZ(3),
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Throttle_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "IdempotencyRecord" (
    "actorId" TEXT NOT NULL,
    "requestId" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "result" JSONB,
    "accountId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "IdempotencyRecord_pkey" PRIMARY KEY ("actorId","requestId")
);

-- CreateTable
CREATE TABLE "AuditLog" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "actorKind" TEXT NOT NULL,
    "actorId" TEXT,
    "actorName" TEXT NOT NULL,
    "address" TEXT,
    "action" TEXT NOT NULL,
    "targetType" TEXT,
    "targetId" TEXT,
    "accountId" TEXT,
    "outcome" "AuditOutcome" NOT NULL,
    "errorCode" TEXT,
    "details" JSONB NOT NULL,
    "searchText" TEXT NOT NULL,
    "personalDetails" JSONB,
    "personalText" TEXT,

    CONSTRAINT "AuditLog_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Role" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "builtIn" BOOLEAN NOT NULL DEFAULT false,
    "permissions" TEXT[],

    CONSTRAINT "Role_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Staff" (
    "id" TEXT NOT NULL,
    "username" TEXT NOT NULL,
    "usernameKey" TEXT NOT NULL,
    "passwordHash" TEXT,
    "roleId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "lastSignInAt" TIMESTAMPTZ(3),

    CONSTRAINT "Staff_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StaffSession" (
    "id" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "staffId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "StaffSession_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ContentState" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "liveVersion" INTEGER NOT NULL DEFAULT 0,
    "lastVersion" INTEGER NOT NULL DEFAULT 0,
    "draftStamp" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "ContentState_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Release" (
    "version" INTEGER NOT NULL,
    "kind" "ReleaseKind" NOT NULL,
    "note" TEXT NOT NULL,
    "authorId" TEXT,
    "authorName" TEXT NOT NULL,
    "publishedAt" TIMESTAMPTZ(3) NOT NULL,
    "hash" TEXT NOT NULL,
    "changeCount" INTEGER NOT NULL,
    "restoredVersion" INTEGER,

    CONSTRAINT "Release_pkey" PRIMARY KEY ("version")
);

-- CreateTable
CREATE TABLE "ReleasedRow" (
    "collection" TEXT NOT NULL,
    "rowId" TEXT NOT NULL,
    "fromVersion" INTEGER NOT NULL,
    "toVersion" INTEGER,
    "data" JSONB NOT NULL,

    CONSTRAINT "ReleasedRow_pkey" PRIMARY KEY ("collection","rowId","fromVersion")
);

-- CreateTable
CREATE TABLE "DraftEdit" (
    "collection" TEXT NOT NULL,
    "rowId" TEXT NOT NULL,
    "base" JSONB,
    "data" JSONB,
    "authors" JSONB NOT NULL,

    CONSTRAINT "DraftEdit_pkey" PRIMARY KEY ("collection","rowId")
);

-- CreateTable
CREATE TABLE "RowRevision" (
    "collection" TEXT NOT NULL,
    "rowId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "event" "RowEvent" NOT NULL,
    "before" JSONB,
    "data" JSONB,
    "authorName" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "RowRevision_pkey" PRIMARY KEY ("collection","rowId","revision")
);

-- CreateIndex
CREATE INDEX "Throttle_expiresAt_idx" ON "Throttle"("expiresAt");

-- CreateIndex
CREATE INDEX "IdempotencyRecord_createdAt_idx" ON "IdempotencyRecord"("createdAt");

-- CreateIndex
CREATE INDEX "IdempotencyRecord_accountId_idx" ON "IdempotencyRecord"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "AuditLog_sequence_key" ON "AuditLog"("sequence");

-- CreateIndex
CREATE INDEX "AuditLog_at_sequence_idx" ON "AuditLog"("at", "sequence");

-- CreateIndex
CREATE INDEX "AuditLog_actorId_at_idx" ON "AuditLog"("actorId", "at");

-- CreateIndex
CREATE INDEX "AuditLog_action_at_idx" ON "AuditLog"("action", "at");

-- CreateIndex
CREATE INDEX "AuditLog_targetId_at_idx" ON "AuditLog"("targetId", "at");

-- CreateIndex
CREATE INDEX "AuditLog_accountId_at_idx" ON "AuditLog"("accountId", "at");

-- CreateIndex
CREATE INDEX "AuditLog_searchText_idx" ON "AuditLog" USING GIN ("searchText" gin_trgm_ops);

-- CreateIndex
CREATE INDEX "AuditLog_personalText_idx" ON "AuditLog" USING GIN ("personalText" gin_trgm_ops);

-- CreateIndex
CREATE UNIQUE INDEX "Role_name_key" ON "Role"("name");

-- CreateIndex
CREATE UNIQUE INDEX "Staff_usernameKey_key" ON "Staff"("usernameKey");

-- CreateIndex
CREATE UNIQUE INDEX "StaffSession_tokenHash_key" ON "StaffSession"("tokenHash");

-- CreateIndex
CREATE INDEX "StaffSession_staffId_idx" ON "StaffSession"("staffId");

-- CreateIndex
CREATE INDEX "ReleasedRow_fromVersion_idx" ON "ReleasedRow"("fromVersion");

-- CreateIndex
CREATE INDEX "ReleasedRow_toVersion_idx" ON "ReleasedRow"("toVersion");

-- AddForeignKey
ALTER TABLE "Staff" ADD CONSTRAINT "Staff_roleId_fkey" FOREIGN KEY ("roleId") REFERENCES "Role"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StaffSession" ADD CONSTRAINT "StaffSession_staffId_fkey" FOREIGN KEY ("staffId") REFERENCES "Staff"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Tables of exactly one row
ALTER TABLE "TeamPolicy" ADD CONSTRAINT "TeamPolicy_single_row" CHECK ("id" = 1);
INSERT INTO "TeamPolicy" ("id") VALUES (1);

ALTER TABLE "ContentState" ADD CONSTRAINT "ContentState_single_row" CHECK ("id" = 1);
INSERT INTO "ContentState" ("id") VALUES (1);

-- Built-in roles, whose permissions come from the code
INSERT INTO "Role" ("id", "name", "builtIn", "permissions") VALUES
    ('owner', 'Owner', true, '{}'),
    ('operator', 'Operator', true, '{}'),
    ('support', 'Support', true, '{}'),
    ('viewer', 'Viewer', true, '{}');
