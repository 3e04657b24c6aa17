-- AlterTable
ALTER TABLE "Account" ADD COLUMN     "demo" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "TeamPolicy" ADD COLUMN     "timeZone" TEXT NOT NULL DEFAULT 'UTC';

-- CreateTable
CREATE TABLE "RollUpQueue" (
    "id" BIGSERIAL NOT NULL,
    "kind" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "data" JSONB NOT NULL,

    CONSTRAINT "RollUpQueue_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RollUpPlayerDay" (
    "accountId" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "joined" BOOLEAN NOT NULL,

    CONSTRAINT "RollUpPlayerDay_pkey" PRIMARY KEY ("accountId","day")
);

-- CreateTable
CREATE TABLE "RollUpDay" (
    "day" DATE NOT NULL,
    "players" INTEGER NOT NULL,
    "newPlayers" INTEGER NOT NULL,
    "returnedDay1" INTEGER NOT NULL,
    "returnedDay7" INTEGER NOT NULL,

    CONSTRAINT "RollUpDay_pkey" PRIMARY KEY ("day")
);

-- CreateTable
CREATE TABLE "RollUpLevel" (
    "levelId" TEXT NOT NULL,
    "started" INTEGER NOT NULL,
    "cleared" INTEGER NOT NULL,
    "hinted" INTEGER NOT NULL,
    "hints" BIGINT NOT NULL,
    "attempts" BIGINT NOT NULL,
    "wrongAnswers" BIGINT NOT NULL,

    CONSTRAINT "RollUpLevel_pkey" PRIMARY KEY ("levelId")
);

-- CreateTable
CREATE TABLE "RollUpCurrency" (
    "day" DATE NOT NULL,
    "currencyId" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "earned" DECIMAL(40,0) NOT NULL,
    "spent" DECIMAL(40,0) NOT NULL,

    CONSTRAINT "RollUpCurrency_pkey" PRIMARY KEY ("day","currencyId","cause")
);

-- CreateTable
CREATE TABLE "RollUpSale" (
    "day" DATE NOT NULL,
    "mallPriceId" TEXT NOT NULL,
    "currencyId" TEXT NOT NULL,
    "sold" BIGINT NOT NULL,
    "paid" DECIMAL(40,0) NOT NULL,

    CONSTRAINT "RollUpSale_pkey" PRIMARY KEY ("day","mallPriceId","currencyId")
);

-- CreateIndex
CREATE INDEX "RollUpPlayerDay_day_idx" ON "RollUpPlayerDay"("day");

ALTER TABLE "Account" ADD CONSTRAINT "Account_demo_closed"
  CHECK (NOT demo OR ("passwordHash" IS NULL AND "recoveryCodeHash" IS NULL));
CREATE INDEX "Account_demo_idx" ON "Account" (id) WHERE demo AND "erasedAt" IS NULL;

-- The queue is nearly empty and turns over all the time, so its size says nothing of when to vacuum it.
ALTER TABLE "RollUpQueue" SET (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000, vacuum_truncate = false);

-- Each trigger adds a row of its own to the queue, in the statement that wrote the record.
CREATE FUNCTION queue_account() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "RollUpQueue" (kind, at, data) VALUES ('joined', NEW."createdAt", jsonb_build_object('accountId', NEW.id));
  RETURN NULL;
END
$$;
CREATE TRIGGER "Account_roll_up" AFTER INSERT ON "Account" FOR EACH ROW EXECUTE FUNCTION queue_account();

CREATE FUNCTION queue_active_period() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "RollUpQueue" (kind, at, data) VALUES ('active', coalesce(OLD."endedAt", NEW."startedAt"),
    jsonb_build_object('accountId', NEW."accountId", 'until', NEW."endedAt"));
  RETURN NULL;
END
$$;
CREATE TRIGGER "ActivePeriod_roll_up" AFTER INSERT ON "ActivePeriod" FOR EACH ROW EXECUTE FUNCTION queue_active_period();
-- Every zone's midnight falls on a quarter of an hour, so a period that stays within one reaches no new day.
CREATE TRIGGER "ActivePeriod_roll_up_extended" AFTER UPDATE ON "ActivePeriod" FOR EACH ROW
  WHEN (floor(extract(epoch FROM NEW."endedAt") / 900) > floor(extract(epoch FROM OLD."endedAt") / 900))
  EXECUTE FUNCTION queue_active_period();

-- What a record adds to its level's figures, beyond what it was. `was` is null for a new record.
CREATE FUNCTION level_fact(was "LevelRecord", became "LevelRecord") RETURNS jsonb LANGUAGE sql STABLE AS $$
  SELECT jsonb_build_object(
    'levelId', became."levelId",
    'started', least(1, num_nonnulls(became."firstAttemptAt", became."hint1At", became."hint2At", became."hint3At"))
      - least(1, num_nonnulls(was."firstAttemptAt", was."hint1At", was."hint2At", was."hint3At")),
    'cleared', num_nonnulls(became."firstClearedAt") - num_nonnulls(was."firstClearedAt"),
    'hinted', least(1, num_nonnulls(became."hint1At", became."hint2At", became."hint3At"))
      - least(1, num_nonnulls(was."hint1At", was."hint2At", was."hint3At")),
    'hints', num_nonnulls(became."hint1At", became."hint2At", became."hint3At")
      - num_nonnulls(was."hint1At", was."hint2At", was."hint3At"),
    'attempts', became.attempts - coalesce(was.attempts, 0),
    'wrongAnswers', became."wrongAnswers" - coalesce(was."wrongAnswers", 0))
$$;
CREATE FUNCTION queue_level_record() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "RollUpQueue" (kind, at, data) VALUES ('level', now(), level_fact(OLD, NEW));
  RETURN NULL;
END
$$;
-- Support sets only `completed`, which counts for nothing here.
CREATE TRIGGER "LevelRecord_roll_up" AFTER INSERT ON "LevelRecord" FOR EACH ROW
  WHEN (num_nonnulls(NEW."firstAttemptAt", NEW."hint1At", NEW."hint2At", NEW."hint3At") > 0)
  EXECUTE FUNCTION queue_level_record();
CREATE TRIGGER "LevelRecord_roll_up_changed"
  AFTER UPDATE OF attempts, "wrongAnswers", "firstAttemptAt", "firstClearedAt", "hint1At", "hint2At", "hint3At"
  ON "LevelRecord" FOR EACH ROW EXECUTE FUNCTION queue_level_record();

CREATE FUNCTION queue_ledger_entry() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "RollUpQueue" (kind, at, data) VALUES ('currency', NEW.at, jsonb_build_object(
    'currencyId', NEW."currencyId", 'cause', NEW.cause, 'earned', greatest(NEW.amount, 0), 'spent', greatest(-NEW.amount, 0)));
  RETURN NULL;
END
$$;
CREATE TRIGGER "LedgerEntry_roll_up" AFTER INSERT ON "LedgerEntry" FOR EACH ROW EXECUTE FUNCTION queue_ledger_entry();

CREATE FUNCTION queue_purchase() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  sign int := CASE WHEN NEW."refundedAt" IS NULL THEN 1 ELSE -1 END;
BEGIN
  INSERT INTO "RollUpQueue" (kind, at, data) VALUES ('sale', NEW.at, jsonb_build_object(
    'mallPriceId', NEW."mallPriceId", 'currencyId', NEW."currencyId", 'sold', sign * NEW.quantity, 'paid', sign * NEW.paid));
  RETURN NULL;
END
$$;
CREATE TRIGGER "Purchase_roll_up" AFTER INSERT ON "Purchase" FOR EACH ROW
  WHEN (NEW."refundedAt" IS NULL) EXECUTE FUNCTION queue_purchase();
CREATE TRIGGER "Purchase_roll_up_refunded" AFTER UPDATE ON "Purchase" FOR EACH ROW
  WHEN ((OLD."refundedAt" IS NULL) <> (NEW."refundedAt" IS NULL)) EXECUTE FUNCTION queue_purchase();

-- The records so far. Creating the triggers has locked their tables, so nothing is missed or queued twice.
INSERT INTO "RollUpQueue" (kind, at, data)
SELECT 'joined', "createdAt", jsonb_build_object('accountId', id) FROM "Account";
INSERT INTO "RollUpQueue" (kind, at, data)
SELECT 'active', "startedAt", jsonb_build_object('accountId', "accountId", 'until', "endedAt") FROM "ActivePeriod";
INSERT INTO "RollUpQueue" (kind, at, data)
SELECT 'level', now(), level_fact(NULL, record) FROM "LevelRecord" record;
INSERT INTO "RollUpQueue" (kind, at, data)
SELECT 'currency', at, jsonb_build_object(
  'currencyId', "currencyId", 'cause', cause, 'earned', greatest(amount, 0), 'spent', greatest(-amount, 0))
FROM "LedgerEntry";
INSERT INTO "RollUpQueue" (kind, at, data)
SELECT 'sale', at, jsonb_build_object('mallPriceId', "mallPriceId", 'currencyId', "currencyId", 'sold', quantity, 'paid', paid)
FROM "Purchase" WHERE "refundedAt" IS NULL;
