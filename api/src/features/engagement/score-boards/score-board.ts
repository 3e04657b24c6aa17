import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Collection, Default, NameTranslations, ServerOnly, type Content, type LocalizedText } from '../../../content';
import type { FieldProblem } from '../../../core/errors';
import { say, type Words } from '../../../core/messages';
import { Constraint, declareEnum, Help, Label } from '../../../graphql/directives/decorators';
import { SafeInt } from '../../../graphql/scalars';
import { isEmptyReward, Reward } from '../../economy/rewards';

export const ScoreReset = { EVER: 'EVER', DAY: 'DAY', WEEK: 'WEEK' } as const;
export type ScoreReset = keyof typeof ScoreReset;
declareEnum('ScoreReset', ScoreReset, {
  EVER: ['For good', '永久'],
  DAY: ['Daily', '每日'],
  WEEK: ['Weekly', '每周'],
});

export const ScoreKeeping = { BEST: 'BEST', LATEST: 'LATEST', SUM: 'SUM' } as const;
export type ScoreKeeping = keyof typeof ScoreKeeping;
declareEnum('ScoreKeeping', ScoreKeeping, {
  BEST: ['The best score', '最佳成绩'],
  LATEST: ['The latest score', '最新成绩'],
  SUM: ['The sum', '累计总分'],
});

export const ScoreTies = { FIRST_WINS: 'FIRST_WINS', SHARED: 'SHARED' } as const;
export type ScoreTies = keyof typeof ScoreTies;
declareEnum('ScoreBoardTies', ScoreTies, {
  FIRST_WINS: ['Whoever reached the score first wins', '先达到该分数者获胜'],
  SHARED: ['Each gets the whole reward', '每人都获得全额奖励'],
});

@ObjectType()
@Label('Reward by rank', '名次奖励')
export class ScoreBoardReward {
  @Field(() => Int)
  @Label('Down to rank', '截至名次')
  @Constraint({ min: 1, max: 1_000_000 })
  upToRank!: number;

  @Field(() => Reward)
  @Label('Reward', '奖励')
  reward!: Reward;
}

@Collection({
  plural: 'scoreBoards',
  label: ['Score board', '积分榜'],
  pluralLabel: ['Score boards', '积分榜'],
  title: 'name',
  group: 'rewards',
  icon: 'trophy',
})
@Help(
  'Each ranks players by a score, and may pay the best at the end of a day or a week.',
  '按分数为玩家排名，并可在每天或每周结束时奖励名列前茅者。',
)
export class ScoreBoard {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  @Constraint({ minLength: 1, maxLength: 80 })
  name!: string;

  @Field(() => ScoreReset)
  @Label('Period', '周期')
  @Default(ScoreReset.WEEK)
  period!: ScoreReset;

  @Field(() => ScoreKeeping)
  @Label('Keeps', '计分方式')
  @Default(ScoreKeeping.BEST)
  keeps!: ScoreKeeping;

  @Field(() => Boolean)
  @Label('Lower is better', '分数越低越好')
  @Help('For times, or numbers of moves.', '适用于用时或步数。')
  @Default(false)
  lowerIsBetter!: boolean;

  @Field(() => ScoreTies)
  @Label('In a tie for a reward', '同分争夺奖励时')
  @Default(ScoreTies.FIRST_WINS)
  ties!: ScoreTies;

  @Field(() => Boolean)
  @Label('Clients may post scores', '允许客户端提交分数')
  @Help(
    'A player can then send any number. Otherwise scores come only from rules and your own server.',
    '开启后玩家可以提交任意数字。否则分数只能来自规则和你自己的服务器。',
  )
  @Default(false)
  clientsMayPost!: boolean;

  @Field(() => SafeInt, { nullable: true })
  @Label('Lowest score accepted', '可接受的最低分数')
  @Constraint({ min: 0 })
  @ServerOnly()
  minScore!: number | null;

  @Field(() => SafeInt, { nullable: true })
  @Label('Highest score accepted', '可接受的最高分数')
  @Help('For each score that is posted, not for a sum.', '针对单次提交的分数，而非累计总分。')
  @Constraint({ min: 0 })
  @ServerOnly()
  maxScore!: number | null;

  @Field(() => [ScoreBoardReward])
  @Label('Rewards by rank', '名次奖励')
  @Help(
    'Lines down to 1, 3 and 10 pay rank 1, ranks 2 to 3, and ranks 4 to 10.',
    '截至名次为 1、3、10 的三档分别奖励第 1 名、第 2 至 3 名和第 4 至 10 名。',
  )
  @Default([])
  @Constraint({ maxItems: 50 })
  rewards!: ScoreBoardReward[];

  @NameTranslations()
  localizedName!: LocalizedText | null;

  static check({ period, rewards, minScore, maxScore }: ScoreBoard): FieldProblem[] {
    const problems: FieldProblem[] = [];
    if (period === 'EVER' && rewards.length > 0) problems.push({ path: 'rewards', message: say('rewardsNeedPeriod') });
    if ((maxScore ?? Infinity) < (minScore ?? 0)) problems.push({ path: 'maxScore', message: say('belowLowestScore') });
    for (const [index, { upToRank, reward }] of rewards.entries()) {
      const [path, rank] = [`rewards.${index}`, rewards[index - 1]?.upToRank ?? 0];
      if (upToRank <= rank) problems.push({ path: `${path}.upToRank`, message: say('rankMustRise', { rank }) });
      if (isEmptyReward(reward)) problems.push({ path: `${path}.reward`, message: say('emptyReward') });
    }
    return problems;
  }
}

/** False when they have given way to a studio's own names. */
export const hasScoreBoards = ({ model }: Content): boolean =>
  model.find('scoreBoards')?.classes.includes(ScoreBoard) ?? false;

/** Scores that were kept by one rule mean nothing under another, so a board has a series of periods for each. */
export const seriesOf = ({ id, period, keeps, lowerIsBetter }: ScoreBoard): string =>
  [id, period, keeps, lowerIsBetter ? 'LOW' : 'HIGH'].join(' ');

export const lastPaidRank = ({ rewards }: ScoreBoard): number => rewards.at(-1)?.upToRank ?? 0;

export const acceptsScore = ({ minScore, maxScore }: ScoreBoard, score: number): boolean =>
  score >= (minScore ?? 0) && score <= (maxScore ?? Infinity);

export const nameOf = ({ name, localizedName }: ScoreBoard): Words => ({
  en: localizedName?.en?.length ? localizedName.en : name,
  zh: localizedName?.zh?.length ? localizedName.zh : name,
});
