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
  fieldMistake: ['{name} {problem}.', '{name} {problem}。'],
  jumpWithoutNumber: ['has @warnOnJump, but holds no number', '带有 @warnOnJump，但不包含数字'],
  jumpFactorTooSmall: ['has @warnOnJump, whose factor must be above 1', '的 @warnOnJump 倍数必须大于 1'],
  jumpBaseNotBeside: [
    'is measured against "{base}", so both must be single numbers, side by side',
    '以“{base}”为基准，因此两者必须是同一类型中的单个数字',
  ],
  typeNotForContent: ['{name} cannot be used in content.', '{name} 不能用于内容。'],
  choiceOfNoList: [
    'is a choice of "{list}", which is not a list beside it',
    '是“{list}”中的选项，但同一类型中没有这个列表',
  ],
  everyFieldServerOnly: [
    'Every field of {name} is @serverOnly. Mark the field that holds it instead.',
    '{name} 的所有字段都是 @serverOnly。请改为标记包含它的字段。',
  ],
  wrongDefault: ['The default of {name} {problem}.', '{name} 的默认值{problem}。'],
  fieldTakesArguments: ['cannot take arguments', '不能带参数'],
  listOfLists: ['is a list of lists. Use a list of objects instead', '是列表的列表。请改用对象列表'],
  listOfNullable: ['must be written [{type}!], since items cannot be empty', '必须写成 [{type}!]，因为列表项不能为空'],
  referenceNeedsId: ['has @reference, so its type must be ID', '带有 @reference，因此类型必须是 ID'],
  uniqueNeedsOneValue: ['is not one value, so it cannot be @unique', '不是单个值，因此不能是 @unique'],
  patternNotRegular: ['has a pattern that is not a regular expression', '的 pattern 不是有效的正则表达式'],
  fieldTypeNotForContent: ['has the type {type}, which content cannot hold', '的类型 {type} 不能用于内容'],
  holdsWholeRow: [
    'holds a whole {type}. Write ID @reference(to: "{type}") instead',
    '包含了整个 {type}。请改写为 ID @reference(to: "{type}")',
  ],
  holdsWholeState: [
    'holds a whole {type}, which is player state. Hold its id, or use a plain type',
    '包含了整个玩家状态 {type}。请只保存它的 ID，或改用普通类型',
  ],
  containsItself: ['makes {type} contain itself', '使 {type} 包含了它自己'],
  tableNeedsId: ['{name} needs the field "id: ID!".', '{name} 需要字段“id: ID!”。'],
  tableNeedsField: ['{name} needs a field besides its id.', '{name} 除 id 外至少还需要一个字段。'],
  pluralFormat: [
    'The plural of {name} must be a camelCase name other than "{single}".',
    '{name} 的复数名称须以小写字母开头，只含字母和数字，且不能是“{single}”。',
  ],
  optionNeedsPlainField: [
    'The {option} of {name} must name a plain field of it, not "{field}".',
    '{name} 的 {option} 必须是它的普通字段，不能是“{field}”。',
  ],
  fieldNameIsReserved: ['The field name "{name}" is reserved.', '字段名“{name}”是保留名称。'],
  singletonNeedsDefault: [
    '{name} needs a @default, since its row exists from the start.',
    '{name} 需要默认值（@default），因为这一行从一开始就存在。',
  ],
  pluralTaken: ['Two collections have the plural "{plural}".', '有两张表的复数名称都是“{plural}”。'],
  pluralShared: ['{name} and {other} both have the plural "{plural}".', '{name} 和 {other} 的复数名称都是“{plural}”。'],
  refersToNoTable: [
    '{name} refers to {reference}, which is not a collection.',
    '{name} 引用的 {reference} 不是内容表。',
  ],
  invalidSdl: ['{cause}', 'SDL 有误：{cause}'],
  typeIsUnused: [
    'No collection uses {name}. To make it a table, add @collection(plural: "…").',
    '没有任何表使用 {name}。若要把它作为一张表，请加上 @collection(plural: "…")。',
  ],
  textHoldsNul: ['A text cannot hold the character U+0000.', '文本不能包含字符 U+0000。'],
  hiddenOnlyInDraft: [
    'Only the draft hides {name} from clients, so its pending values in {table} must stay with that declaration until it is published.',
    '{name} 只在草稿中对客户端隐藏，因此在该声明发布之前，表“{table}”中它的待发布值不能与该声明分开。',
  ],
  patternTooSlow: [
    'cannot be checked, because its pattern {pattern} takes too long: simplify the pattern',
    '无法校验，因为格式 {pattern} 耗时过长，请简化该格式',
  ],
} as const;
