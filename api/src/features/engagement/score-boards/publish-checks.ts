import { isDeepStrictEqual } from 'node:util';
import { formatNumber, warningAt, type PublishCheck, type Row } from '../../../content';
import type { Translated } from '../../../core/text';
import type { Reward } from '../../economy/rewards';
import { countShown, uncounted } from './counts';
import { findPeriod } from './periods';
import { ScoreBoard, seriesOf } from './score-board';

type Proposal = Parameters<PublishCheck>[0];

interface Doubt {
  rule: string;
  path?: string;
  text: Translated;
}

function amountsOf({ currencies, items }: Reward): Map<string, number> {
  const amounts = new Map<string, number>();
  const add = (key: string, amount: number) => amounts.set(key, (amounts.get(key) ?? 0) + amount);
  for (const { currencyId, amount } of currencies) add(`currency ${currencyId}`, amount);
  for (const { itemId, quantity } of items) add(`item ${itemId}`, quantity);
  return amounts;
}

/** It has all that the other has, and more. */
function exceeds(reward: Reward, other: Reward): boolean {
  const [own, others] = [amountsOf(reward), amountsOf(other)];
  return [...others].every(([key, amount]) => (own.get(key) ?? 0) >= amount) && !isDeepStrictEqual(own, others);
}

function doubtsAbout({ rewards, clientsMayPost, keeps, lowerIsBetter, ties }: ScoreBoard): Doubt[] {
  const doubts = rewards.flatMap(({ reward }, index): Doubt[] => {
    if (!rewards.slice(0, index).some((better) => exceeds(reward, better.reward))) return [];
    const text: Translated = ['is more than a better rank gets', '多于更高名次的奖励'];
    return [{ rule: 'worseRankPaysMore', path: `rewards.${index}.reward`, text }];
  });
  if (rewards.length > 0 && clientsMayPost) {
    const text: Translated = [
      'pays rewards for scores that clients post, so a player can win them by sending any number',
      '按客户端提交的分数发放奖励，玩家提交任意数字即可获奖',
    ];
    doubts.push({ rule: 'paysUncheckedScores', text });
  }
  if (rewards.length > 0 && ties === 'SHARED') {
    const text: Translated = [
      'pays the whole reward to each player in a tie, however many reach the same score',
      '向每位同分玩家发放全额奖励，无论有多少人达到该分数',
    ];
    doubts.push({ rule: 'paysEveryTie', text });
  }
  if (keeps === 'SUM' && lowerIsBetter) {
    const text: Translated = [
      'ranks the lowest sum first, so whoever plays least wins',
      '总分越低名次越高，玩得最少的玩家会获胜',
    ];
    doubts.push({ rule: 'lowestSumWins', text });
  }
  return doubts;
}

/** What the change does to those who have a score in the period during which it goes live. */
async function effectOnPlayers({ reader, live, now, goesLiveAt }: Proposal, before: ScoreBoard, after?: ScoreBoard) {
  const keepsScores = after && seriesOf(after) === seriesOf(before);
  if (keepsScores && after.ties === before.ties && isDeepStrictEqual(after.rewards, before.rewards)) return [];
  const { id, endsAt } = await findPeriod(reader, live, before, now);
  if (endsAt && endsAt <= goesLiveAt) return [];
  const [found] = await reader.sql<{ count: number }[]>`WITH ${uncounted(now)} SELECT ${countShown(id)} AS count`;
  if (!found?.count) return [];

  const number = formatNumber(found.count);
  const [en, zh] = [`${number} ${found.count === 1 ? 'player' : 'players'}`, ` ${number} 位玩家`];
  if (keepsScores) {
    const text: Translated = [
      `change for the period that is running too, which has scores of ${en}`,
      `的更改也适用于当前周期，该周期已有${zh}的成绩`,
    ];
    return [{ rule: 'rewardsChangeMidPeriod', path: 'rewards', text }];
  }
  const [why, zhWhy] = after ? ['starts empty under its new rule', '将按新规则从零开始'] : ['is removed', '将被删除'];
  const text: Translated = [
    `${why}, so the scores of ${en} are no longer shown, and are not paid`,
    `${zhWhy}，${zh.trim()}的成绩将不再显示，也不会获得奖励`,
  ];
  return [{ rule: 'scoresSetAside', text }];
}

/** A doubt that the live board raises too has been accepted. */
export const boardsAreSound: PublishCheck = async (proposal) => {
  const { live, next, changes } = proposal;
  const spec = next.model.of(ScoreBoard);
  const warnings = [];
  for (const { rowId } of changes.filter(({ collection }) => collection === spec.plural)) {
    const [before, after] = [live.find(ScoreBoard, rowId), next.find(ScoreBoard, rowId)];
    const known = before ? doubtsAbout(before) : [];
    const doubts: Doubt[] = [
      ...(after ? doubtsAbout(after) : []).filter((doubt) => !known.some((old) => isDeepStrictEqual(old, doubt))),
      ...(before ? await effectOnPlayers(proposal, before, after) : []),
    ];
    warnings.push(...doubts.map((doubt) => warningAt(spec, (after ?? before) as unknown as Row, doubt)));
  }
  return { warnings };
};
