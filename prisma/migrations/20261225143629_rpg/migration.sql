-- CreateTable
CREATE TABLE "CharacterSheet" (
    "characterId" TEXT NOT NULL,
    "equipment" JSONB NOT NULL,
    "skills" JSONB NOT NULL,
    "tiers" JSONB NOT NULL,
    "outfitId" TEXT,
    "ownedOutfitIds" TEXT[],

    CONSTRAINT "CharacterSheet_pkey" PRIMARY KEY ("characterId")
);

-- CreateTable
CREATE TABLE "QuestProgress" (
    "characterId" TEXT NOT NULL,
    "questId" TEXT NOT NULL,
    "counts" JSONB NOT NULL,
    "turnedInAt" TIMESTAMPTZ(3),

    CONSTRAINT "QuestProgress_pkey" PRIMARY KEY ("characterId","questId")
);

-- CreateTable
CREATE TABLE "AchievementProgress" (
    "characterId" TEXT NOT NULL,
    "achievementId" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "count" BIGINT NOT NULL,
    "claimedAt" TIMESTAMPTZ(3),

    CONSTRAINT "AchievementProgress_pkey" PRIMARY KEY ("characterId","achievementId")
);

-- CreateTable
CREATE TABLE "Standing" (
    "characterId" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "score" BIGINT NOT NULL,

    CONSTRAINT "Standing_pkey" PRIMARY KEY ("characterId","board")
);

-- CreateTable
CREATE TABLE "StandingCount" (
    "board" TEXT NOT NULL,
    "depth" INTEGER NOT NULL,
    "prefix" BIGINT NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "StandingCount_pkey" PRIMARY KEY ("board","depth","prefix")
);

-- CreateTable
CREATE TABLE "StaleStanding" (
    "characterId" TEXT NOT NULL,

    CONSTRAINT "StaleStanding_pkey" PRIMARY KEY ("characterId")
);

-- CreateTable
CREATE TABLE "LeaderboardState" (
    "id" INTEGER NOT NULL,
    "formula" TEXT NOT NULL,
    "sweptUpTo" TEXT,
    "refreshedAt" TIMESTAMPTZ(3),

    CONSTRAINT "LeaderboardState_pkey" PRIMARY KEY ("id")
);

-- AddForeignKey
ALTER TABLE "CharacterSheet" ADD CONSTRAINT "CharacterSheet_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "QuestProgress" ADD CONSTRAINT "QuestProgress_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AchievementProgress" ADD CONSTRAINT "AchievementProgress_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE INDEX "Standing_in_order" ON "Standing" ("board", (-"score"), "characterId" COLLATE "C");

-- The update locks a row that is already there, so that a refresh cannot take it before this change has committed.
CREATE FUNCTION mark_standing_stale() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  changed text;
BEGIN
  IF TG_TABLE_NAME = 'CharacterSheet' THEN changed := NEW."characterId";
  ELSIF TG_OP = 'DELETE' THEN changed := OLD."id";
  ELSE changed := NEW."id";
  END IF;
  INSERT INTO "StaleStanding" VALUES (changed)
    ON CONFLICT ("characterId") DO UPDATE SET "characterId" = EXCLUDED."characterId";
  RETURN NULL;
END
$$;

CREATE TRIGGER "Character_comes_or_goes" AFTER INSERT OR DELETE ON "Character"
  FOR EACH ROW EXECUTE FUNCTION mark_standing_stale();

CREATE TRIGGER "Character_scores_change" AFTER UPDATE OF "level", "kills", "deletedAt" ON "Character"
  FOR EACH ROW WHEN ((OLD."level", OLD."kills", OLD."deletedAt") IS DISTINCT FROM (NEW."level", NEW."kills", NEW."deletedAt"))
  EXECUTE FUNCTION mark_standing_stale();

CREATE TRIGGER "CharacterSheet_changes" AFTER INSERT OR UPDATE ON "CharacterSheet"
  FOR EACH ROW EXECUTE FUNCTION mark_standing_stale();
