import { withMessages } from '../../core/messages';

export const MESSAGES = {
  requiredBelowLastLevel: ['is required below the last level', '在最高等级以下必填'],
  battleEnded: ['This battle has ended.', '这场战斗已经结束。'],
  wrongTurn: ['The battle is at turn {current}, not {turn}.', '战斗现在是第 {current} 回合，而不是第 {turn} 回合。'],
  enrolFirst: ['Enrol in "{title}" first.', '请先报名“{title}”。'],
  answerCount: ['must hold {count|answer}, one for each question', '必须包含 {count} 个答案，每题一个'],
  currencyOfAccounts: [
    'must be held by accounts, since the adventure needs no character',
    '必须由账号持有，因为冒险不需要角色',
  ],
  noBattle: ['There is no battle to escape from.', '当前没有可以逃离的战斗。'],
  optionIndex: ["must be an option's index, from 0 to {last}", '必须是选项的序号，从 0 到 {last}'],
  noHealingInBattle: [
    'Health cannot be restored in a battle. Finish it or escape.',
    '战斗中无法恢复生命，请先结束战斗或逃跑。',
  ],
  healthFull: ['Health is already full.', '生命已满。'],
  bodyNeedsAction: ['The body must be a JSON object with an "action".', '请求体必须是带有“action”的 JSON 对象。'],
  alreadyDefeated: ['{name} has already been defeated.', '{name} 已被击败。'],
  needsHealth: ['A battle needs health. Rest or recover first.', '战斗需要生命值，请先休息或恢复。'],
  battle: ['battle', '战斗'],
  anId: ['an id of 1 to 200 characters', '1 到 200 个字符的 ID'],
  aWholeNumberOf32Bits: ['a whole number of up to 32 bits', '不超过 32 位的整数'],
  tooLong: ['is too long', '过长'],
  mustBeAction: [
    'must be snapshot, start, answer, escape, rest, recover, enroll or complete',
    '必须是 snapshot、start、answer、escape、rest、recover、enroll 或 complete',
  ],
} as const;

export const say = withMessages('adventure', MESSAGES);
