-- A statement writes the entries and purchases of many players, and queues only their sums.
-- Every zone's midnight falls on a quarter of an hour, so what is summed within one belongs to one day.
DROP TRIGGER "LedgerEntry_roll_up" ON "LedgerEntry";
DROP FUNCTION queue_ledger_entry();

CREATE FUNCTION queue_ledger_entries() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "RollUpQueue" (kind, at, data)
  SELECT 'currency', min(at), jsonb_build_object(
    'currencyId', "currencyId", 'cause', cause, 'earned', sum(greatest(amount, 0)), 'spent', sum(greatest(-amount, 0)))
  FROM added GROUP BY floor(extract(epoch FROM at) / 900), "currencyId", cause;
  RETURN NULL;
END
$$;
CREATE TRIGGER "LedgerEntry_roll_up" AFTER INSERT ON "LedgerEntry" REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION queue_ledger_entries();

DROP TRIGGER "Purchase_roll_up" ON "Purchase";

CREATE FUNCTION queue_purchases() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "RollUpQueue" (kind, at, data)
  SELECT 'sale', min(at), jsonb_build_object(
    'mallPriceId', "mallPriceId", 'currencyId', "currencyId", 'sold', sum(quantity), 'paid', sum(paid))
  FROM added WHERE "refundedAt" IS NULL GROUP BY floor(extract(epoch FROM at) / 900), "mallPriceId", "currencyId";
  RETURN NULL;
END
$$;
CREATE TRIGGER "Purchase_roll_up" AFTER INSERT ON "Purchase" REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION queue_purchases();
