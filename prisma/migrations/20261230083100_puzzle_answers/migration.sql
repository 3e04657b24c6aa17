-- Settings that were stored while the puzzle module was off lack this field, and had it on by its old default.
UPDATE "ReleasedRow" SET "data" = '{"revealPuzzleAnswers": true}'::jsonb || "data"
  WHERE "collection" = 'gameSettings' AND jsonb_typeof("data") = 'object';
UPDATE "DraftEdit" SET "base" = '{"revealPuzzleAnswers": true}'::jsonb || "base"
  WHERE "collection" = 'gameSettings' AND jsonb_typeof("base") = 'object';
UPDATE "DraftEdit" SET "data" = '{"revealPuzzleAnswers": true}'::jsonb || "data"
  WHERE "collection" = 'gameSettings' AND jsonb_typeof("data") = 'object';
UPDATE "ChangeSetEdit" SET "base" = '{"revealPuzzleAnswers": true}'::jsonb || "base"
  WHERE "collection" = 'gameSettings' AND jsonb_typeof("base") = 'object';
UPDATE "ChangeSetEdit" SET "data" = '{"revealPuzzleAnswers": true}'::jsonb || "data"
  WHERE "collection" = 'gameSettings' AND jsonb_typeof("data") = 'object';
