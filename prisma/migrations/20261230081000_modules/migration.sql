ALTER TABLE "ContentState" ADD COLUMN "modulesOn" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- Until now a studio's table could not share a name with one of these while it was on.
UPDATE "ContentState" SET "modulesOn" = ARRAY['puzzle', 'adventure', 'rpg', 'community'] WHERE "liveVersion" > 0;

CREATE TABLE "PlayerRecord" (
    "accountId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "data" JSONB NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PlayerRecord_pkey" PRIMARY KEY ("accountId","kind","id")
);
