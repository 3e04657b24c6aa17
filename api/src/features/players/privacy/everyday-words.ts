import type { Account, Tx } from '../../../core/database';
import { isJsonObject } from '../../../core/json';
import { escapeLike, fold } from '../../../core/text';
import { isDistinctive, patternOf } from './mentions';

/** What a support desk writes every day, whoever has taken it as a name. */
const DESK_WORDS = new Set(
  `abuse abusive account admin afk aimbot alt and appeal asked ban banned bot bots botter botting bug chargeback chat cheat
  cheater cheating cheats coins dupe duping exploit exploiting farming for fraud game gems gift gold griefing guest guild
  hack hacked hacker hacking harassment item level macro macros mail name not player refund report reward rmt scam scammer
  scamming selling sorry spam spammer spamming speed speedhack support test the threats toxic trading warned warning was with
  autumn beta boss bundle christmas daily event halloween pack pass pve pvp raid sale season shop spring summer vip winter
  again all everybody everyone heroes players
  活动 赛季 礼包 会员 春节 冬季 夏季 外挂 作弊 脚本 刷屏 辱骂 诈骗 退款 补偿 玩家 客服 广告 封禁 警告 金币`.split(
    /\s+/,
  ),
);
const SAMPLE = 200;

/** What staff wrote before the account existed cannot have meant this player, and neither does a ban "for" the word. */
async function isUsedAsWord(reader: Tx, { id, createdAt }: Account, name: string): Promise<boolean> {
  const key = fold(name);
  const holds = { contains: escapeLike(key) };
  const earlier = await reader.auditLog.findMany({
    where: { at: { lt: createdAt }, searchText: holds },
    select: { details: true, accountId: true },
    take: SAMPLE,
  });
  const pattern = patternOf([name]);
  // The rest of an entry about another player may hold a name that was theirs then.
  const texts = earlier.map(({ details, accountId }) =>
    accountId === null ? JSON.stringify(details) : isJsonObject(details) && details.reason,
  );
  if (texts.some((text) => typeof text === 'string' && text.search(pattern) >= 0)) return true;

  const banned = await reader.account.findMany({
    where: { id: { not: id }, banReason: { ...holds, mode: 'insensitive' } },
    select: { banReason: true },
    take: SAMPLE,
  });
  return banned.some(({ banReason }) =>
    /^\uFFFC[.!。]?$|(?:\bfor|\bcaught|因) ?\uFFFC(?!['’])/u.test(fold(banReason ?? '').replace(pattern, '\uFFFC')),
  );
}

/** Those of a player's names that are also ordinary words, which their erasure must not cut out of everything. */
export async function everydayWordsAmong(reader: Tx, account: Account, names: string[]): Promise<string[]> {
  const everyday: string[] = [];
  for (const name of names.filter((name) => !isDistinctive(name))) {
    const key = fold(name);
    const words = key.replace(/ ?\d{1,2}$/, '').split(/[ -]/);
    const isKnown = /^(?:.|[a-z]{2}|\d+)$/u.test(key) || words.every((word) => DESK_WORDS.has(word));
    if (isKnown || (await isUsedAsWord(reader, account, name))) everyday.push(name);
  }
  return everyday;
}
