import { Field, ID } from 'type-graphql';
import { Collection, ServerOnly } from '../../../content';
import { Whole } from '../../rpg';

export const LONGEST_LINE = 1000;
export const RETENTION_DAYS = 30;

@Collection({
  plural: 'chatSettings',
  label: ['Chat settings', '聊天设置'],
  pluralLabel: ['Chat settings', '聊天设置'],
  singleton: true,
  group: 'world',
  icon: 'message-square',
})
export class ChatSettings {
  @Field(() => ID)
  id!: string;

  @Whole(['Characters in a line', '每条消息的字数'], { initial: 200, min: 1, max: LONGEST_LINE })
  maxLength!: number;

  @Whole(['Lines of history', '历史消息条数'], {
    ...{ initial: 50, min: 1, max: 200 },
    help: ['How far back a player can read in each channel.', '玩家在每个频道中可以回看的条数。'],
  })
  historyLines!: number;

  @Whole(['Lines per period', '每个周期的发言条数'], {
    ...{ initial: 5, min: 1, max: 1000 },
    help: ['Counted over all channels and characters of a player.', '按玩家的所有频道和角色合并计算。'],
  })
  linesPerPeriod!: number;

  @Whole(['Period (seconds)', '周期（秒）'], { initial: 10, min: 1, max: 3600 })
  periodSeconds!: number;

  @Whole(['Lines of evidence', '举报附带的消息条数'], {
    ...{ initial: 20, min: 1, max: 100 },
    help: ['How many lines of each of the two players a report keeps.', '举报为双方各保留的消息条数。'],
  })
  evidenceLines!: number;

  @Whole(['Lines are kept (days)', '消息保留天数'], {
    ...{ initial: RETENTION_DAYS, min: 1, max: 3650 },
    help: [
      'Older lines are deleted for good, also when a publish or a rollback lowers this.',
      '更早的消息会被永久删除；通过发布或回滚调低此值时也是如此。',
    ],
  })
  @ServerOnly()
  retentionDays!: number;

  @Whole(['Lines that a search reads', '单次搜索的消息条数'], {
    ...{ initial: 100_000, min: 1, max: 1_000_000 },
    help: [
      "The newest that pass the search's filters. More is slower.",
      '只搜索符合筛选条件的最新消息，条数越多越慢。',
    ],
  })
  @ServerOnly()
  searchedLines!: number;
}
