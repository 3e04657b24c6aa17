import { defineMessages, useLanguage } from '../ui';
import type { Text } from './model';

export function useLocalize() {
  const language = useLanguage();
  return (text: Text) => text[language];
}

export const useFieldText = defineMessages(
  'fields',
  {
    yes: 'Yes',
    no: 'No',
    none: 'None',
    choose: 'Choose…',
    search: 'Search',
    searching: 'Searching…',
    noMatches: 'Nothing matches',
    optional: 'Optional',
    serverOnly: 'Hidden from players',
    add: 'Add',
    addTo: 'Add to {{name}}',
    set: 'Add {{name}}',
    remove: 'Remove {{name}}',
    moveUp: 'Move {{name}} up',
    moveDown: 'Move {{name}} down',
    items_one: '{{count}} item',
    items_other: '{{count}} items',
    from: 'From',
    to: 'To',
    min: 'Min',
    max: 'Max',
    missing: 'Not found',
    imageAddress: 'https://…',
  },
  {
    yes: '是',
    no: '否',
    none: '无',
    choose: '请选择…',
    search: '搜索',
    searching: '搜索中…',
    noMatches: '没有匹配项',
    optional: '选填',
    serverOnly: '玩家不可见',
    add: '添加',
    addTo: '添加到{{name}}',
    set: '添加{{name}}',
    remove: '移除{{name}}',
    moveUp: '上移{{name}}',
    moveDown: '下移{{name}}',
    items: '{{count}} 项',
    from: '起',
    to: '止',
    min: '最小',
    max: '最大',
    missing: '未找到',
    imageAddress: 'https://…',
  },
);
