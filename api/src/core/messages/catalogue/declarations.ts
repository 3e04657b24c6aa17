/** Mistakes in the declaration of a table, and what stands against saving one. */
export const declarations = {
  mistakeAt: ['{source}, line {line}: {detail}', '{source} 第 {line} 行：{detail}'],
  declaresNothing: ['It declares nothing.', '其中没有任何声明。'],
  onlyTablesInConsole: [
    'The console can declare only "type", "enum" and "extend type", for tables. Operations belong in CONTENT_DIR.',
    '控制台只能用 type、enum 和 extend type 声明内容表。接口操作请写在 CONTENT_DIR 中。',
  ],
  directiveNotInConsole: [
    '@{name} cannot be used in the console. It knows: {known}.',
    '控制台中不能使用 @{name}。可用的有：{known}。',
  ],
  directiveOnExtension: ['@{name} has no effect on "extend type".', '@{name} 对 extend type 无效。'],
  typeIsEmpty: ['{name} is empty.', '{name} 是空的。'],
  nameIsReserved: ['The name "{name}" is reserved.', '名称“{name}”是保留名称。'],
  nameTooLong: ['A name can have at most {limit} characters.', '名称最多 {limit} 个字符。'],
  nameIsBuiltIn: [
    '{name} is built in. Write "extend type {name}", or rename yours.',
    '{name} 是内置类型。请写成 extend type {name}，或换一个名称。',
  ],
  clashesWithBuiltIn: [
    '{name} clashes with the built-in {coordinate}. Rename yours.',
    '{name} 与内置的 {coordinate} 重名。请换一个名称。',
  ],
  declaredInFile: [
    '{name} is declared in the file {file}, so it can be changed only there.',
    '{name} 已在文件 {file} 中声明，只能在该文件中修改。',
  ],
  fileIsReadOnly: [
    '{name} is a file of CONTENT_DIR. Change it there.',
    '{name} 是 CONTENT_DIR 中的文件，请在那里修改。',
  ],
  extendsNoContent: [
    '{name} is no part of any table, so only a file can extend it.',
    '{name} 不属于任何内容表，只能在文件中扩展。',
  ],
  extendsSharedType: [
    'Player state or rules use {name} too, so a field that the console adds to it cannot be required.',
    '玩家状态或规则也使用 {name}，因此控制台为它添加的字段不能是必填项。',
  ],
  bracketsTooDeep: ['Its brackets are nested too deeply.', '括号嵌套过深。'],
  nestedTooDeep: ['{name} nests types more than {limit} levels deep.', '{name} 的类型嵌套超过 {limit} 层。'],
  tooManyFieldsInTable: [
    '{name} has {count} fields with its nested ones. The limit is {limit}.',
    '{name} 连同嵌套字段共有 {count} 个字段，上限为 {limit} 个。',
  ],
  tooManyFields: [
    'The console can declare at most {limit} fields and enum values in all.',
    '控制台声明的字段和枚举值合计不能超过 {limit} 个。',
  ],
  tooManyTables: ['The console can declare at most {limit} tables.', '控制台最多可以声明 {limit} 张表。'],
  tooManyDeclarations: ['The console can keep at most {limit} declarations.', '控制台最多可以保存 {limit} 份声明。'],
  declarationTooLong: ['A declaration can have at most {limit} characters.', '一份声明最多 {limit} 个字符。'],
  declarationsTooLong: [
    "The console's declarations can have at most {limit} characters in all.",
    '控制台的声明合计不能超过 {limit} 个字符。',
  ],
  declarationNameFormat: [
    'must be up to 64 letters, digits, _ or -, and start with a letter or a digit',
    '只能包含英文字母、数字、_ 和 -，须以字母或数字开头，最多 64 个字符',
  ],
  declarationNameTaken: ['is too like that of the declaration "{name}"', '与声明“{name}”的名称过于相似'],
  rowsWouldNotFit: [
    'Nothing was changed, because some rows would not fit.',
    '部分行将不符合新的声明，因此未作任何更改。',
  ],
  tableStillHasRows: [
    'The table {table} would go, but it still has {count|row}.',
    '表“{table}”将被移除，但其中还有 {count} 行。',
  ],
  rowsNeedDeclaration: [
    'The new table {table} has {count|row}, which must go together with its declaration.',
    '新表“{table}”中有 {count} 行，必须与它的声明一起处理。',
  ],
  singletonNeedsOneRow: [
    'The singleton {table} needs exactly one row, with the id "{id}".',
    '单行表“{table}”必须恰好有一行，且 ID 为“{id}”。',
  ],
} as const;
