-- A queued email's time was when its job would count as lost. Now it is when the email is sent.
UPDATE "EmailDelivery" SET "dueAt" = "dueAt" - interval '5 minutes' WHERE state = 'QUEUED';

-- The job queue goes, unless another program made it, keeps queues in it or owns it.
DO $$
BEGIN
  IF to_regclass('pgboss.queue') IS NOT NULL AND EXISTS (SELECT FROM "ContentState" WHERE "liveVersion" > 0) THEN
    IF NOT EXISTS (SELECT FROM pgboss.queue WHERE name <> 'email') THEN
      DROP SCHEMA pgboss CASCADE;
    END IF;
  END IF;
EXCEPTION WHEN insufficient_privilege THEN
  NULL;
END $$;
