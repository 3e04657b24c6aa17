ALTER TABLE "ContentState" ADD COLUMN "studioTypes" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- Until now no start succeeded with a clash, so whatever types the studio has were there first.
UPDATE "ContentState" SET "studioTypes" = ARRAY['*'] WHERE "liveVersion" > 0;

CREATE TABLE "PlayerRecord" (
    "accountId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "data" JSONB NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PlayerRecord_pkey" PRIMARY KEY ("accountId","kind","id")
);
