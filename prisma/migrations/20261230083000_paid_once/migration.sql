ALTER TABLE "IdempotencyRecord" ADD COLUMN "payee" TEXT;

-- An order that two keys have paid has two records. One of them stands for it.
UPDATE "IdempotencyRecord" SET "payee" = coalesce("accountId", '') WHERE ("actorId", "requestId") IN (
  SELECT min("actorId"), "requestId" FROM "IdempotencyRecord"
  WHERE "expiresAt" IS NULL AND "actorId" IS DISTINCT FROM "accountId"
  GROUP BY "accountId", "requestId"
);

CREATE UNIQUE INDEX "IdempotencyRecord_payee_requestId_key" ON "IdempotencyRecord"("payee", "requestId");
