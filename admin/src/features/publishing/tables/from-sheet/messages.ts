import { defineMessages } from '../../../../ui';

export const useProposalText = defineMessages(
  'proposals',
  {
    title_one: 'A new table from this file',
    title_other: '{{count}} new tables from this file',
    hint: 'Check each column’s name and kind. Open a column for limits, help and who sees it.',
    sheet: 'Sheet “{{name}}”',
    startOver: 'Start over',
    ready: 'Goes into the draft. Players see nothing until you publish.',
    create_one: 'Create the table and import',
    create_other: 'Create {{count}} tables and import',
    createOnly_one: 'Create the table',
    createOnly_other: 'Create {{count}} tables',
    addTitle: 'Add “{{column}}” as a field of {{table}}',
    addHint: 'The field goes into the draft, and the preview then imports the column.',
    add: 'Add the field',
    added: 'The field is in the draft',
    isFile:
      '{{table}} is declared in the file {{file}} in CONTENT_DIR, which the console cannot change. Ask a developer to add this there:',
    mayNot: 'Your role may not change tables. Ask a colleague who may to add the field.',
  },
  {
    title: '从此文件新建 {{count}} 张表',
    hint: '请确认每列的名称和类型。展开某列可设置取值限制、说明和可见范围。',
    sheet: '工作表“{{name}}”',
    startOver: '恢复建议',
    ready: '将导入草稿，发布前玩家不会看到。',
    create: '创建 {{count}} 张表并导入',
    createOnly: '创建 {{count}} 张表',
    addTitle: '将“{{column}}”添加为{{table}}的字段',
    addHint: '字段将保存到草稿，随后预览中将包含此列。',
    add: '添加字段',
    added: '字段已保存到草稿',
    isFile: '{{table}}定义在 CONTENT_DIR 的文件 {{file}} 中，无法在控制台修改。请让开发者在其中添加：',
    mayNot: '你的角色无权修改表结构，请让有权限的同事添加此字段。',
  },
);
