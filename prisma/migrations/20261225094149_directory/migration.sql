-- Every suffix of a text, cut to four characters. Any fragment is the start of one, or is made of several.
-- Unlike pg_trgm, this serves one or two characters, in any script and under any locale.
-- The high cost keeps the planner from calling it row by row in place of an index.
CREATE FUNCTION search_grams(source text) RETURNS tsvector
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE COST 10000 AS $$
DECLARE
  grams text[] := '{}';
BEGIN
  FOR start IN 1..length(source) LOOP
    grams[start] := substr(source, start, 4);
  END LOOP;
  RETURN array_to_tsvector(grams);
END
$$;

-- Every search reads the whole list of pending entries, so that list is kept short.
CREATE INDEX "Account_username_search" ON "Account" USING gin (search_grams("usernameKey")) WITH (gin_pending_list_limit = 256);
CREATE INDEX "Account_email_search" ON "Account" USING gin (search_grams("emailKey")) WITH (gin_pending_list_limit = 256);
CREATE INDEX "Character_name_search" ON "Character" USING gin (search_grams("nameKey")) WITH (gin_pending_list_limit = 256);

CREATE INDEX "Account_id_start" ON "Account" (left("id", 6));
CREATE INDEX "Account_supportCode_start" ON "Account" (left("supportCode", 4));
CREATE INDEX "Character_id_start" ON "Character" (left("id", 6));

CREATE INDEX "Account_banned" ON "Account" ("createdAt", "id") WHERE "bannedAt" IS NOT NULL;
CREATE INDEX "Account_erased" ON "Account" ("createdAt", "id") WHERE "erasedAt" IS NOT NULL;

CREATE INDEX "Presence_address" ON "Presence" ("address") WHERE "address" IS NOT NULL;
CREATE INDEX "Presence_platform" ON "Presence" ("platform") WHERE "platform" IS NOT NULL;
CREATE INDEX "Presence_clientVersion" ON "Presence" ("clientVersion") WHERE "clientVersion" IS NOT NULL;
CREATE INDEX "Presence_language" ON "Presence" (split_part(replace(lower("locale"), '_', '-'), '-', 1));

CREATE INDEX "Character_living_by_name" ON "Character" ("nameKey", "id") WHERE "deletedAt" IS NULL;
CREATE INDEX "Character_living_by_level" ON "Character" ("level", "id") WHERE "deletedAt" IS NULL;
CREATE INDEX "Character_class" ON "Character" ("classId") WHERE "classId" IS NOT NULL;
CREATE INDEX "Character_gender" ON "Character" ("genderId") WHERE "genderId" IS NOT NULL;
