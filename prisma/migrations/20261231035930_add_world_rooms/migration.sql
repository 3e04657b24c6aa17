-- CreateTable
CREATE TABLE "WorldRoom" (
    "mapId" TEXT NOT NULL,
    "leaseId" TEXT NOT NULL,
    "heldUntil" TIMESTAMPTZ(3) NOT NULL,
    "foes" JSONB NOT NULL,
    "lastEarning" INTEGER NOT NULL,
    "slowTickMs" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "WorldRoom_pkey" PRIMARY KEY ("mapId")
);

-- CreateTable
CREATE TABLE "WorldPlayer" (
    "characterId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "seatId" TEXT,
    "leaseId" TEXT,
    "saved" JSONB,
    "itemsReadyAt" JSONB NOT NULL DEFAULT '{}',

    CONSTRAINT "WorldPlayer_pkey" PRIMARY KEY ("characterId")
);

-- CreateTable
CREATE TABLE "WorldTicket" (
    "id" TEXT NOT NULL,
    "characterId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "mapId" TEXT NOT NULL,
    "tokenVersion" INTEGER NOT NULL,
    "tokenExpiresAt" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "WorldTicket_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WorldEarning" (
    "leaseId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "characterId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "monsterId" TEXT NOT NULL,
    "killerId" TEXT NOT NULL,
    "mapId" TEXT NOT NULL,
    "x" DOUBLE PRECISION NOT NULL,
    "y" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "WorldEarning_pkey" PRIMARY KEY ("leaseId","number")
);

-- CreateTable
CREATE TABLE "WorldDrop" (
    "id" TEXT NOT NULL,
    "characterId" TEXT NOT NULL,
    "monsterId" TEXT NOT NULL,
    "mapId" TEXT NOT NULL,
    "x" DOUBLE PRECISION NOT NULL,
    "y" DOUBLE PRECISION NOT NULL,
    "itemId" TEXT,
    "currencyId" TEXT,
    "quantity" INTEGER NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "WorldDrop_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "WorldRoom_leaseId_key" ON "WorldRoom"("leaseId");

-- CreateIndex
CREATE INDEX "WorldPlayer_accountId_idx" ON "WorldPlayer"("accountId");

-- CreateIndex
CREATE INDEX "WorldPlayer_leaseId_idx" ON "WorldPlayer"("leaseId");

-- CreateIndex
CREATE INDEX "WorldTicket_characterId_idx" ON "WorldTicket"("characterId");

-- CreateIndex
CREATE INDEX "WorldTicket_expiresAt_idx" ON "WorldTicket"("expiresAt");

-- CreateIndex
CREATE INDEX "WorldEarning_characterId_idx" ON "WorldEarning"("characterId");

-- CreateIndex
CREATE INDEX "WorldDrop_characterId_idx" ON "WorldDrop"("characterId");

-- CreateIndex
CREATE INDEX "WorldDrop_expiresAt_idx" ON "WorldDrop"("expiresAt");

-- AddForeignKey
ALTER TABLE "WorldPlayer" ADD CONSTRAINT "WorldPlayer_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WorldTicket" ADD CONSTRAINT "WorldTicket_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WorldEarning" ADD CONSTRAINT "WorldEarning_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WorldDrop" ADD CONSTRAINT "WorldDrop_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;
