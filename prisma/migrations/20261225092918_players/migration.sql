-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL,
    "supportCode" TEXT NOT NULL,
    "username" TEXT,
    "usernameKey" TEXT,
    "passwordHash" TEXT,
    "email" TEXT,
    "emailKey" TEXT,
    "formerEmails" TEXT[],
    "tokenVersion" INTEGER NOT NULL DEFAULT 1,
    "lastRevocation" JSONB,
    "recoveryCodeHash" TEXT,
    "recoveryExpiresAt" TIMESTAMPTZ(3),
    "bannedAt" TIMESTAMPTZ(3),
    "bannedUntil" TIMESTAMPTZ(3),
    "banReason" TEXT,
    "selectedCharacterId" TEXT,
    "starterKits" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "eraseAt" TIMESTAMPTZ(3),
    "erasedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Identity" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "provider" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "platform" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "lastUsedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Identity_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Presence" (
    "accountId" TEXT NOT NULL,
    "lastSeenAt" TIMESTAMPTZ(3) NOT NULL,
    "activeUntil" TIMESTAMPTZ(3) NOT NULL,
    "connectedUntil" TIMESTAMPTZ(3) NOT NULL,
    "connectionNumber" INTEGER NOT NULL DEFAULT 0,
    "address" TEXT,
    "locale" TEXT,
    "clientVersion" TEXT,
    "platform" TEXT,

    CONSTRAINT "Presence_pkey" PRIMARY KEY ("accountId")
);

-- CreateTable
CREATE TABLE "ActivePeriod" (
    "accountId" TEXT NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ActivePeriod_pkey" PRIMARY KEY ("accountId","startedAt")
);

-- CreateTable
CREATE TABLE "AccountEvent" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "accountId" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "kind" TEXT NOT NULL,
    "details" JSONB,
    "address" TEXT,

    CONSTRAINT "AccountEvent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StaffNote" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "authorName" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "StaffNote_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Character" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "classId" TEXT,
    "genderId" TEXT,
    "portrait" TEXT,
    "zone" TEXT,
    "mapId" TEXT,
    "level" INTEGER NOT NULL DEFAULT 1,
    "experience" BIGINT NOT NULL DEFAULT 0,
    "kills" BIGINT NOT NULL DEFAULT 0,
    "hasStarterKit" BOOLEAN NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,
    "deletedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Character_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CharacterSave" (
    "characterId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "data" TEXT NOT NULL,
    "bytes" INTEGER NOT NULL,
    "saveFormat" INTEGER,
    "authorName" TEXT,
    "savedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "CharacterSave_pkey" PRIMARY KEY ("characterId","revision")
);

-- CreateIndex
CREATE UNIQUE INDEX "Account_supportCode_key" ON "Account"("supportCode");

-- CreateIndex
CREATE UNIQUE INDEX "Account_usernameKey_key" ON "Account"("usernameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Account_emailKey_key" ON "Account"("emailKey");

-- CreateIndex
CREATE UNIQUE INDEX "Account_recoveryCodeHash_key" ON "Account"("recoveryCodeHash");

-- CreateIndex
CREATE INDEX "Account_createdAt_id_idx" ON "Account"("createdAt", "id");

-- CreateIndex
CREATE INDEX "Account_eraseAt_idx" ON "Account"("eraseAt");

-- CreateIndex
CREATE INDEX "Identity_accountId_idx" ON "Identity"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "Identity_provider_subject_key" ON "Identity"("provider", "subject");

-- CreateIndex
CREATE INDEX "Presence_lastSeenAt_accountId_idx" ON "Presence"("lastSeenAt", "accountId");

-- CreateIndex
CREATE INDEX "ActivePeriod_startedAt_idx" ON "ActivePeriod"("startedAt");

-- CreateIndex
CREATE UNIQUE INDEX "AccountEvent_sequence_key" ON "AccountEvent"("sequence");

-- CreateIndex
CREATE INDEX "AccountEvent_accountId_at_sequence_idx" ON "AccountEvent"("accountId", "at", "sequence");

-- CreateIndex
CREATE INDEX "AccountEvent_at_idx" ON "AccountEvent"("at");

-- CreateIndex
CREATE INDEX "StaffNote_accountId_createdAt_idx" ON "StaffNote"("accountId", "createdAt");

-- CreateIndex
CREATE INDEX "Character_accountId_idx" ON "Character"("accountId");

-- CreateIndex
CREATE INDEX "Character_createdAt_id_idx" ON "Character"("createdAt", "id");

-- CreateIndex
CREATE INDEX "Character_deletedAt_idx" ON "Character"("deletedAt");

-- AddForeignKey
ALTER TABLE "Identity" ADD CONSTRAINT "Identity_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Presence" ADD CONSTRAINT "Presence_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ActivePeriod" ADD CONSTRAINT "ActivePeriod_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AccountEvent" ADD CONSTRAINT "AccountEvent_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StaffNote" ADD CONSTRAINT "StaffNote_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Character" ADD CONSTRAINT "Character_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CharacterSave" ADD CONSTRAINT "CharacterSave_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE UNIQUE INDEX "Character_living_name_key" ON "Character"("accountId", "nameKey") WHERE "deletedAt" IS NULL;

-- The timeline merges these events with audit entries, so both take their order from one counter.
ALTER TABLE "AccountEvent" ALTER COLUMN "sequence" SET DEFAULT nextval('"AuditLog_sequence_seq"');
