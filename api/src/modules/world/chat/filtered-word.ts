import { Field, ID } from 'type-graphql';
import { Collection, Unique, type Content } from '../../../content';
import type { FieldProblem } from '../../../core/errors';
import { Help } from '../../../graphql/directives/decorators';
import { Flag, Value } from '../../rpg';
import { say } from './messages';
import { isFindable, WordFilter } from './word-filter';

@Collection({
  plural: 'filteredWords',
  label: ['Filtered word', '屏蔽词'],
  pluralLabel: ['Filtered words', '屏蔽词'],
  title: 'word',
  key: ['word'],
  serverOnly: true,
  group: 'world',
  icon: 'ban',
})
@Help(
  'They become asterisks in new chat lines. Players never receive the list.',
  '这些词在新的聊天消息中显示为星号。此列表不会发送给玩家。',
)
export class FilteredWord {
  @Field(() => ID)
  id!: string;

  @Value(() => String, ['Word or phrase', '词语或短语'], {
    minLength: 1,
    maxLength: 60,
    help: ['Found in any case, width or look-alike spelling.', '不区分大小写、全半角和形近字符。'],
  })
  @Unique()
  word!: string;

  @Flag(
    ['Also inside longer words', '在更长的单词中也屏蔽'],
    [
      'Otherwise only the whole word counts. Scripts without spaces, such as Chinese, are always found anywhere.',
      '否则只匹配完整单词。中文等不以空格分词的文字始终在任意位置匹配。',
    ],
  )
  insideWords!: boolean;

  static check({ word }: FilteredWord): FieldProblem[] {
    return isFindable(word) ? [] : [{ path: 'word', message: say('blankName') }];
  }
}

const filters = new WeakMap<object, WordFilter>();

/** Built once for each state of the table. */
export function filterOf(content: Content): WordFilter {
  const table = content.table('filteredWords');
  const filter = filters.get(table) ?? new WordFilter(content.all(FilteredWord));
  filters.set(table, filter);
  return filter;
}
