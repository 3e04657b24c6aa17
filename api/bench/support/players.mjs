const TABLES = ['Account', 'Presence', 'Character'];

const SYLLABLES =
  'al an ar bel bo cor da dra el en fa fen gal gon ha is jo ka kel li lor ma mi na nor o pa quin ra ri sa sha ta tor u val wen xi ya zo';
const SURNAMES = '王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩冯邓曹彭曾萧田董潘袁蔡蒋余';
const GIVEN =
  '小大天云风月星雨雪山海江河龙凤虎狼鹰剑刀影光明暗夜晨春夏秋冬青白红紫金玉飞行归远静安乐思梦心灵仙侠客子文武英杰华丽芳娜伟强军平东南西北林森竹梅兰菊松柏石泉溪岚霜露烟霞';

/** A whole number below `limit` that depends only on the player's number `n` and the salt. */
export const roll = (salt, limit) => `((hashint8extended(n, ${salt}) & 2147483647) % ${limit})::int`;
export const pick = (salt, choices) => `('{${choices.join(',')}}'::text[])[1 + ${roll(salt, choices.length)}]`;
const syllable = (salt) => pick(salt, SYLLABLES.split(' '));
const latinName = (salt) => `initcap(${syllable(salt)} || ${syllable(salt + 1)} || ${syllable(salt + 2)})`;
const chineseName = (salt) =>
  `${pick(salt, [...SURNAMES])} || ${pick(salt + 1, [...GIVEN])} || ${pick(salt + 2, [...GIVEN])}`;
const name = (salt) => `CASE WHEN ${roll(salt, 10)} < 4 THEN ${chineseName(salt + 1)} ELSE ${latinName(salt + 1)} END`;

export const ACCOUNT_ID = `left(md5('account' || n), 20)`;
const CREATED_AT = `now() - n * interval '30 seconds'`;

/** A fifth are guests, and half of the others have an email address. The odd multiplier keeps the codes unique. */
const accounts = (numbers) => `
  INSERT INTO "Account" (id, "supportCode", username, "usernameKey", "usernameLook", email, "emailKey", "formerEmails", "createdAt")
  SELECT ${ACCOUNT_ID}, upper(lpad(to_hex(n * 2654435761 % 4294967296), 8, '0')),
    username, lower(username), translate(lower(username), 'i', 'l'), email, email, '{}', ${CREATED_AT}
  FROM (
    SELECT n, CASE WHEN ${roll(1, 10)} >= 2 THEN ${name(10)} || n END AS username,
      CASE WHEN ${roll(1, 10)} >= 6
        THEN lower(${latinName(20)}) || n || '@example.' || ${pick(2, ['com', 'net', 'org'])} END AS email
    FROM ${numbers} OFFSET 0
  ) player`;

const presences = (numbers) => `
  INSERT INTO "Presence"
    ("accountId", "lastSeenAt", "activeUntil", "connectedUntil", address, locale, platform, "clientVersion")
  SELECT ${ACCOUNT_ID}, seen, seen + interval '5 minutes', seen,
    '10.' || ${roll(3, 256)} || '.' || ${roll(4, 256)} || '.' || ${roll(5, 256)},
    ${pick(6, ['en-US', 'en-GB', 'zh-CN', 'zh-CN', 'zh-TW'])}, ${pick(7, ['ios', 'android', 'windows'])},
    '1.' || ${roll(8, 6)} || '.0'
  FROM ${numbers}, LATERAL (SELECT now() - n * ${roll(9, 30000)} * interval '1 millisecond' AS seen) activity`;

/** Four players in five have a character, and one of those four has two. */
const characters = (numbers) => `
  INSERT INTO "Character" (id, "accountId", name, "nameKey", level, "hasStarterKit", "createdAt", "updatedAt")
  SELECT left(md5('character' || slot || n), 20), ${ACCOUNT_ID}, name, lower(name), 1 + ${roll('40 + slot', 60)},
    false, ${CREATED_AT}, ${CREATED_AT}
  FROM (
    SELECT n, slot, ${name(30)} || CASE slot WHEN 2 THEN ' II' ELSE '' END AS name
    FROM ${numbers}, (VALUES (1), (2)) slots(slot) WHERE slot <= ${pick(39, [0, 1, 1, 1, 2])}::int OFFSET 0
  ) played`;

/**
 * Adds players numbered from 1, the newest, with the same names on every run. `run` takes one SQL statement and
 * answers its rows. Building an index once is far quicker than keeping it current, so those that enforce nothing are
 * dropped meanwhile.
 */
export async function generatePlayers(run, count) {
  const indexes = await run(`
    SELECT indexrelid::regclass::text AS name, pg_get_indexdef(indexrelid) AS definition FROM pg_index
    WHERE NOT indisunique AND indrelid IN (${TABLES.map((table) => `'"${table}"'::regclass`)})`);
  for (const { name } of indexes) await run(`DROP INDEX ${name}`);
  try {
    const numbers = `generate_series(${count}::bigint, 1, -1) n`;
    for (const insert of [accounts, presences, characters]) await run(insert(numbers));
  } finally {
    for (const { definition } of indexes) await run(definition);
  }
  await run(`VACUUM ANALYZE ${TABLES.map((table) => `"${table}"`)}`);
}
