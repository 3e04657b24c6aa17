-- AlterTable
ALTER TABLE "Account" ADD COLUMN "usernameLook" TEXT;
ALTER TABLE "AuditLog" ADD COLUMN "accountIds" TEXT[] DEFAULT ARRAY[]::TEXT[];
ALTER TABLE "Guild" ADD COLUMN "nameLook" TEXT;
ALTER TABLE "LeaderboardState" ADD COLUMN "bansUpTo" TIMESTAMPTZ(3);
ALTER TABLE "MailReceipt" ADD COLUMN "withheld" JSONB;
ALTER TABLE "StaleStanding" ADD COLUMN "urgent" BOOLEAN NOT NULL DEFAULT false;

-- CreateIndex
CREATE INDEX "Account_usernameLook_idx" ON "Account"("usernameLook");
CREATE INDEX "Account_bannedUntil_idx" ON "Account"("bannedUntil");
CREATE INDEX "AuditLog_accountIds_idx" ON "AuditLog" USING GIN ("accountIds");
CREATE INDEX "Guild_nameLook_idx" ON "Guild"("nameLook");

CREATE INDEX "Account_without_look" ON "Account"("id")
  WHERE "usernameLook" IS NULL AND octet_length("usernameKey") > length("usernameKey");
CREATE INDEX "StaleStanding_urgent" ON "StaleStanding"("characterId") WHERE "urgent";

-- A banned player leaves the leaderboards.
CREATE FUNCTION mark_standings_of_ban() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "StaleStanding" SELECT "id", true FROM "Character" WHERE "accountId" = NEW."id" ORDER BY "id"
    ON CONFLICT ("characterId") DO UPDATE SET "urgent" = true;
  RETURN NULL;
END
$$;

CREATE TRIGGER "Account_ban_changes" AFTER UPDATE OF "bannedAt", "bannedUntil" ON "Account"
  FOR EACH ROW WHEN ((OLD."bannedAt", OLD."bannedUntil") IS DISTINCT FROM (NEW."bannedAt", NEW."bannedUntil"))
  EXECUTE FUNCTION mark_standings_of_ban();

INSERT INTO "StaleStanding"
  SELECT c."id", true FROM "Character" c JOIN "Account" a ON a."id" = c."accountId" WHERE a."bannedAt" IS NOT NULL
  ON CONFLICT ("characterId") DO UPDATE SET "urgent" = true;

-- Earlier audit entries are filed under the players that their arguments name.
WITH entry AS (
  SELECT "id", coalesce("personalDetails", "details") -> 'arguments' AS given FROM "AuditLog" WHERE "accountId" IS NULL
), by_id AS (
  SELECT entry."id", owned."accountId", false AS by_name FROM entry JOIN (
    SELECT "id", "accountId" FROM "Character"
    UNION ALL SELECT "id", "accountId" FROM "Purchase"
    UNION ALL SELECT "id", "accountId" FROM "Identity"
    UNION ALL SELECT "id", "accountId" FROM "StaffNote"
    UNION ALL SELECT "id", "accountId" FROM "EmailDelivery" WHERE "accountId" IS NOT NULL
    UNION ALL SELECT "id", "targetAccountId" FROM "Report"
    UNION ALL SELECT "targetId", "accountId" FROM "AuditLog" WHERE "targetType" = 'Mail' AND "accountId" IS NOT NULL
  ) owned ON owned."id" = coalesce(given ->> 'id', given ->> 'characterId')
), by_name AS (
  SELECT entry."id", a."id", true FROM entry,
    unnest(ARRAY['$.player', '$.players[*]', '$.input.player', '$.input.address', '$.input.audience.players[*]']::jsonpath[]) path,
    jsonb_path_query(given, path) found, btrim(found #>> '{}') typed,
    LATERAL (
      SELECT "id" FROM "Account" WHERE "id" = typed
      UNION SELECT "id" FROM "Account" WHERE "usernameKey" = lower(typed)
      UNION SELECT "id" FROM "Account" WHERE "emailKey" = lower(typed)
      UNION SELECT "id" FROM "Account" WHERE "supportCode" = upper(ltrim(typed, '#'))
    ) a
), filed AS (
  SELECT "id", array_agg(DISTINCT "accountId") AS ids, bool_or(by_name) AS by_name
  FROM (SELECT * FROM by_id UNION ALL SELECT * FROM by_name) named GROUP BY "id"
)
UPDATE "AuditLog" l SET "accountIds" = ids,
  "accountId" = CASE WHEN cardinality(ids) = 1 AND NOT (by_name AND l."outcome" = 'SUCCEEDED') THEN ids[1] END
FROM filed WHERE filed."id" = l."id";

UPDATE "AuditLog" l SET "details" = '{}', "personalDetails" = NULL, "personalText" = l."address",
  "searchText" = lower(concat_ws(E'\n', "actorName", "action", "targetId"))
FROM "Account" a WHERE a."id" = l."accountId" AND a."erasedAt" IS NOT NULL AND cardinality(l."accountIds") = 1;
