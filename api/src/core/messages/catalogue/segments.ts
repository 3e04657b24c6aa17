export const segments = {
  unknownTrait: ['names "{trait}", which is not a trait of this game', '“{trait}”不是本游戏的玩家特征'],
  conditionMisfit: ['has a condition that no longer fits the game: it {problem}', '含有已不适用的条件：{problem}'],
  traitNeedsOf: ['is required for {trait}', '在使用“{trait}”时必填'],
  traitTakesNoOf: ['must be empty for {trait}', '在使用“{trait}”时必须留空'],
  notOfTrait: ['is "{value}", which does not fit {trait}', '“{value}”不适用于“{trait}”'],
  operatorOfTrait: ['must be one of {operators} for {trait}', '在使用“{trait}”时必须是 {operators} 之一'],
  tooManyValues: ['must list from 1 to {max} values, with commas between them', '必须列出 1 至 {max} 个值，用逗号分隔'],
  aVersion: ['a version such as 1.4.2', '版本号，例如 1.4.2'],
  aLanguageTag: ['a language tag such as zh or pt-BR', '语言标签，例如 zh 或 pt-BR'],
  aCount: ['a whole number, 0 or more', '不小于 0 的整数'],
  aCountUpTo: ['a whole number from 0 to {max}', '0 至 {max} 的整数'],
  tooManySegments: ['would be one more than the {max} segments that a game may have', '超出了 {max} 个玩家分群的上限'],
  tagFormat: [
    'must be up to 50 letters, digits and the signs _ - . : with no spaces',
    '只能包含文字、数字和 _ - . : 符号，不能有空格，最多 50 个字符',
  ],
  tooManyTags: [
    'The player {player} has {max} tags already. Remove one first.',
    '玩家 {player} 已有 {max} 个标签，请先移除一个。',
  ],
} as const;
