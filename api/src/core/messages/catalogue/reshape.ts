export const reshape = {
  stateIsNotRenamed: ['{name} is player state, which cannot be @renamed.', '{name} 属于玩家状态，不能使用 @renamed。'],
  idIsNotRenamed: ['{name} cannot be renamed to or from "id".', '{name} 不能改名为“id”，也不能由“id”改名而来。'],
  onlyTablesAreRenamed: [
    '{name} is no table, and only a table or a field can be @renamed.',
    '{name} 不是内容表，只有内容表和字段可以使用 @renamed。',
  ],
  needsFormerNames: [
    '{name} needs its former names, as in @renamed(from: ["speed"]).',
    '{name} 需要写明原名，例如 @renamed(from: ["speed"])。',
  ],
  needsFormerTableNames: [
    '{name} needs its former names, as in @renamed(from: ["Pet"], plurals: ["pets"]).',
    '{name} 需要写明原名，例如 @renamed(from: ["Pet"], plurals: ["pets"])。',
  ],
  formerFieldNameTaken: [
    '{name} was called "{shared}", so no other field can have that name.',
    '{name} 曾名为“{shared}”，其他字段不能使用该名称。',
  ],
  formerTableNameTaken: [
    '{name} was called "{shared}", so {other} cannot have that name.',
    '{name} 曾名为“{shared}”，因此 {other} 不能使用该名称。',
  ],
  firstNameLost: [
    '{name} has its values stored under the name "{first}", so it needs {directive}.',
    '{name} 的数据以名称“{first}”存储，因此需要保留 {directive}。',
  ],
  servedAsOtherType: [
    'Clients have been served {name} as {old}, and their queries would fail on {type}. Rename it too: they then keep "{field}" as it was.',
    '客户端一直以 {old} 读取 {name}，改为 {type} 会使其查询失败。请同时为它改名，这样客户端仍可照旧读取“{field}”。',
  ],
  servedInNewType: [
    'Clients that read {name} as {old} will get {type}. Rename it too, and they keep it as it was.',
    '以 {old} 读取 {name} 的客户端将得到 {type}。如同时改名，它们仍可照旧读取。',
  ],
  keptAsRenamed: [
    'Clients that ask for {name} get the values of {successor}, until the old name is retired.',
    '在旧名称停用之前，请求 {name} 的客户端会得到 {successor} 的数据。',
  ],
  keptAsRemoved: [
    '{name} is no longer declared. Clients that ask for it are still answered, until it is retired.',
    '{name} 已不再声明。在停用之前，请求它的客户端仍会得到应答。',
  ],
  keptAsHidden: [
    '{name} is now server-only. Clients that ask for it get an empty value, until it is retired.',
    '{name} 现在仅服务器可见。在停用之前，请求它的客户端会得到空值。',
  ],
  noteOfRetiring: ['An old field was retired', '停用了旧字段'],
  stillDeclared: [
    '{name} is still declared. Remove it from its declaration, which retires a deprecated field.',
    '{name} 仍在声明中。把已弃用的字段从声明中移除，即可停用它。',
  ],
  mustBeDeclarationFiles: [
    'must be a list of objects, each with the name of a .graphql file and its text as "sdl"',
    '必须是对象列表，每个对象含 .graphql 文件的名称 name 和内容 sdl',
  ],
  oldName: ['old field', '旧字段'],
  keepsLiveValue: ['{problem} It stays as it is today.', '{problem}将保持现在的值。'],
  staysDeleted: ['{problem} The row is not brought back.', '{problem}该行不会恢复。'],
  staysServerOnly: ['{name} stays server-only.', '{name} 将保持仅服务器可见。'],
} as const;
