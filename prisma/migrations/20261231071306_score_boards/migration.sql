-- CreateTable
CREATE TABLE "ScorePeriod" (
    "id" TEXT NOT NULL,
    "boardId" TEXT NOT NULL,
    "series" TEXT NOT NULL,
    "key" TEXT,
    "startsAt" TIMESTAMPTZ(3) NOT NULL,
    "endsAt" TIMESTAMPTZ(3),
    "closedAt" TIMESTAMPTZ(3),
    "progress" JSONB,
    "paidCount" INTEGER NOT NULL DEFAULT 0,
    "finishedAt" TIMESTAMPTZ(3),
    "wasCalledOff" BOOLEAN NOT NULL DEFAULT false,
    "unusedSince" TIMESTAMPTZ(3),

    CONSTRAINT "ScorePeriod_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Score" (
    "id" TEXT NOT NULL,
    "periodId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "score" BIGINT NOT NULL,
    "merit" BIGINT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "postedAt" TIMESTAMPTZ(3) NOT NULL,
    "hiddenUntil" TIMESTAMPTZ(3),
    "isForfeited" BOOLEAN NOT NULL DEFAULT false,
    "counted" BIGINT,
    "dueAt" TIMESTAMPTZ(3),
    "paidRank" INTEGER,

    CONSTRAINT "Score_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "ScorePeriod_series_key_idx" ON "ScorePeriod"("series", "key");

-- CreateIndex
CREATE INDEX "ScorePeriod_finishedAt_endsAt_idx" ON "ScorePeriod"("finishedAt", "endsAt");

-- CreateIndex
CREATE INDEX "Score_accountId_idx" ON "Score"("accountId");

-- AddForeignKey
ALTER TABLE "Score" ADD CONSTRAINT "Score_periodId_fkey" FOREIGN KEY ("periodId") REFERENCES "ScorePeriod"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE INDEX "Score_in_order" ON "Score" ("periodId", (-"merit"), "sequence");
CREATE INDEX "Score_due" ON "Score" ("dueAt") WHERE "dueAt" IS NOT NULL;

-- A banned player leaves the score boards, and comes back when the ban ends.
CREATE FUNCTION hide_scores_of_ban() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE "Score" SET "dueAt" = 'epoch',
    "hiddenUntil" = CASE WHEN NEW."bannedAt" IS NOT NULL THEN coalesce(NEW."bannedUntil", '9999-01-01Z') END
    WHERE "accountId" = NEW."id" AND NOT "isForfeited";
  RETURN NULL;
END
$$;

CREATE TRIGGER "Account_ban_hides_scores" AFTER UPDATE OF "bannedAt", "bannedUntil" ON "Account"
  FOR EACH ROW WHEN ((OLD."bannedAt", OLD."bannedUntil") IS DISTINCT FROM (NEW."bannedAt", NEW."bannedUntil"))
  EXECUTE FUNCTION hide_scores_of_ban();
