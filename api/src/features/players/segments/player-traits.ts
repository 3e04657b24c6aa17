import { Prisma } from '../../../core/database';
import { daysBetween, type TraitContext, type TraitSource } from '../../../hooks/trait';

const { sql } = Prisma;

const MOST_DAYS = 100_000;

const lastSeen = ({ presence, account }: TraitContext) =>
  sql`coalesce(${presence}."lastSeenAt", ${account}."createdAt")`;

/** Where the visit before has been pruned, or there was none, the pause runs from joining. */
function daysAway(player: TraitContext): Prisma.Sql {
  const { accountId, account, presence, now } = player;
  const visits = sql`FROM "ActivePeriod" WHERE "accountId" = ${accountId} ORDER BY "startedAt" DESC LIMIT 1`;
  const left = sql`coalesce((SELECT "endedAt" ${visits} OFFSET 1), ${account}."createdAt")`;
  return sql`greatest(0, CASE WHEN greatest(${presence}."activeUntil", ${presence}."connectedUntil") > ${now}
    THEN ${daysBetween(left, sql`(SELECT "startedAt" ${visits})`)} ELSE ${daysBetween(lastSeen(player), now)} END)`;
}

export const playerTraits: TraitSource = () => [
  {
    id: 'platform',
    label: ['Platform', '平台'],
    help: ['As the game last reported it, such as ios or android.', '游戏最近一次上报的平台，例如 ios 或 android。'],
    kind: 'TEXT',
    suggestions: () => ['ios', 'android', 'web', 'windows', 'macos', 'linux'],
    lowerCase: /^[\w.+-]{1,40}$/,
    isClaimed: true,
    sql: ({ presence }) => sql`${presence}.platform`,
  },
  {
    id: 'clientVersion',
    label: ['Client version', '客户端版本'],
    help: ['Compared part by part, so 1.10 is above 1.9.', '逐段比较，因此 1.10 高于 1.9。'],
    kind: 'VERSION',
    isClaimed: true,
    sql: ({ presence }) => sql`${presence}."clientVersion"`,
  },
  {
    id: 'language',
    label: ['Language', '语言'],
    help: ['A language includes its regions, so zh includes zh-CN.', '语言包含其各个地区，因此 zh 包含 zh-CN。'],
    kind: 'LANGUAGE',
    suggestions: () => ['en', 'zh', 'zh-CN', 'zh-TW', 'ja', 'ko', 'de', 'fr', 'es', 'pt', 'ru'],
    isClaimed: true,
    sql: ({ presence }) => sql`${presence}.locale`,
  },
  {
    id: 'daysSinceJoining',
    label: ['Days since joining', '注册天数'],
    help: ['Whole days, so it is 0 for the first 24 hours.', '按整天计算，前 24 小时为 0。'],
    kind: 'NUMBER',
    max: MOST_DAYS,
    sql: ({ account, now }) => sql`greatest(0, ${daysBetween(sql`${account}."createdAt"`, now)})`,
  },
  {
    id: 'daysSinceSeen',
    label: ['Days since last seen', '距上次在线天数'],
    help: [
      'It is 0 as soon as a player is back. To greet those who return, use Days away.',
      '玩家一回来就变为 0。要面向回归玩家，请使用“离开天数”。',
    ],
    kind: 'NUMBER',
    max: MOST_DAYS,
    sql: (player) => sql`greatest(0, ${daysBetween(lastSeen(player), player.now)})`,
  },
  {
    id: 'daysAway',
    label: ['Days away', '离开天数'],
    help: [
      'Days since last seen, or for a player who is online, the pause before this visit.',
      '距上次在线的天数；对在线玩家，则是本次上线前离开的天数。',
    ],
    kind: 'NUMBER',
    max: MOST_DAYS,
    sql: daysAway,
  },
  {
    id: 'level',
    label: ['Level', '等级'],
    help: ["Of the player's highest character, or 0 without one.", '玩家最高等级角色的等级，没有角色时为 0。'],
    kind: 'NUMBER',
    max: 2 ** 31 - 1,
    sql: ({ accountId }) =>
      sql`(SELECT coalesce(max(level), 0) FROM "Character" WHERE "accountId" = ${accountId} AND "deletedAt" IS NULL)`,
  },
  {
    id: 'banned',
    label: ['Banned', '已封禁'],
    kind: 'BOOLEAN',
    sql: ({ account, now }) =>
      sql`${account}."bannedAt" IS NOT NULL AND coalesce(${account}."bannedUntil" > ${now}, true)`,
  },
];
