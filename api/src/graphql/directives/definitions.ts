/** Directives of both APIs. */
export const sharedDirectives = /* GraphQL */ `
  "Open to callers who have not signed in."
  directive @public on FIELD_DEFINITION

  "A value that enters no log, audit entry or idempotency record."
  directive @secret on FIELD_DEFINITION | ARGUMENT_DEFINITION | INPUT_FIELD_DEFINITION

  "A value that the audit log hides. Unlike a @secret, it is typed in the open, and its request can be repeated."
  directive @confidential on ARGUMENT_DEFINITION | INPUT_FIELD_DEFINITION

  "A JSON value whose numbers keep all their digits. Elsewhere, a number that would lose some is refused."
  directive @keepsDigits on ARGUMENT_DEFINITION

  "Limits on a value. On a list, the item limits apply to the list and the others to each item."
  directive @constraint(
    min: Float
    max: Float
    minLength: Int
    maxLength: Int
    pattern: String
    minItems: Int
    maxItems: Int
  ) on FIELD_DEFINITION | ARGUMENT_DEFINITION | INPUT_FIELD_DEFINITION
`;

export const gameDirectives = /* GraphQL */ `
  "Needs a player's token."
  directive @player on FIELD_DEFINITION

  "Depends on the published release alone, so the response is cached and carries an ETag."
  directive @published on FIELD_DEFINITION

  "Is not turned away up front by maintenance or the minimum client version, as all but @published fields are."
  directive @ungated on FIELD_DEFINITION
`;

/** Directives that describe content, in built-in collections and in a studio's own. */
export const contentDirectives = /* GraphQL */ `
  "A table of game content, edited in the draft and delivered in releases."
  directive @collection(
    "Names the table in queries, snapshots and routes, such as levels."
    plural: String!
    "The field that names a row for people. Default: the id."
    title: String
    "The field that orders the rows. Default: as they were imported, or else the id."
    orderBy: String
    "Fields that together identify a row. No two rows share them, and an import matches on them."
    key: [String!]
    "The table has exactly one row, which cannot be deleted."
    singleton: Boolean
    "The whole table never reaches a game client."
    serverOnly: Boolean
    "The console's menu group: content, economy, growth, equipment, world, or a new one."
    group: String
    "The name of a Lucide icon."
    icon: String
    "The table's name in the menu."
    en: String
    zh: String
  ) on OBJECT

  "Rows that the server keeps for each account. A player reads their own, and cannot write them."
  directive @playerState(
    "Names the rows in queries and in player.state, such as heroes."
    plural: String!
    "Each account has exactly one row, which has no id and starts with the fields' defaults."
    singleton: Boolean
    "The whole type never reaches a game client."
    serverOnly: Boolean
    "The most rows of one account, up to 10,000. They share 4 MB. Default: 1,000."
    maxRows: Int
    "The title of its panel on the player's page."
    en: String
    zh: String
  ) on OBJECT

  "On LocalizedText: the languages that the game is offered in, the main one first. Default: all of its fields."
  directive @languages(chosen: [String!]!) on OBJECT

  "Holds the id of a row of another collection, or of a record that a @resource lists."
  directive @reference(to: String!) on FIELD_DEFINITION | ARGUMENT_DEFINITION | INPUT_FIELD_DEFINITION

  "The field or the table had other names, and keeps its values. It stays for as long as they do."
  directive @renamed(
    "The field's or the type's former names, oldest first."
    from: [String!]
    "A table's former plurals, oldest first."
    plurals: [String!]
  ) on OBJECT | FIELD_DEFINITION

  "No two rows of the collection share this value."
  directive @unique on FIELD_DEFINITION

  "The review warns when this number, or any number inside this object or list, moves a long way or to zero."
  directive @warnOnJump(
    "How many times larger or smaller is a long way. Default: 5."
    factor: Float
    "A number beside it that it must not be that far from either, as a sale price is measured against the price."
    base: String
  ) on FIELD_DEFINITION

  "Never reaches a game client."
  directive @serverOnly on FIELD_DEFINITION

  "The value of a field that was left out."
  directive @default(value: JSON!) on FIELD_DEFINITION

  "Calculated for clients from the row's other fields."
  directive @computed on FIELD_DEFINITION

  "Null for clients while the named game setting is off."
  directive @concealed(unless: String!) on FIELD_DEFINITION

  "Chooses the console's cell and input: image, multiline, password, code, or choice (an index into the sibling list that 'of' names)."
  directive @widget(name: String!, of: String) on FIELD_DEFINITION | ARGUMENT_DEFINITION | INPUT_FIELD_DEFINITION

  "The name that people see, in English and Simplified Chinese."
  directive @label(
    en: String
    zh: String
  ) on OBJECT | FIELD_DEFINITION | ARGUMENT_DEFINITION | INPUT_FIELD_DEFINITION | ENUM_VALUE

  "A sentence that the console shows beside a field, or in an action's dialog, where {field} stands for the record's value."
  directive @help(en: String, zh: String) on OBJECT | FIELD_DEFINITION | ARGUMENT_DEFINITION | INPUT_FIELD_DEFINITION
`;

export const adminDirectives = /* GraphQL */ `
  "Needs staff or an API key with this permission. On a filter or a sort key, using it needs the permission."
  directive @requires(
    permission: String!
  ) on FIELD_DEFINITION | ARGUMENT_DEFINITION | INPUT_FIELD_DEFINITION | ENUM_VALUE

  "Shares its round trips and its commit with the commands of other players, and so suits a game server's load."
  directive @batched on FIELD_DEFINITION

  "A list of records that gets generated console pages. On a query for one object it gives one page, which is a form if update<Type>(input) exists."
  directive @resource(
    "The console's menu group: content, players, messages, economy or team. Without one the list is not in the menu."
    group: String
    "The name of a Lucide icon."
    icon: String
    "The field that names a record for people. Default: the first text field."
    title: String
    "The fields that the list shows. Default: all."
    columns: [String!]
    "The query that fetches one record by its id."
    detail: String
    "The fields that a record's page shows, where they have a value. Default: all, with or without."
    facts: [String!]
  ) on FIELD_DEFINITION

  "On a query: a card of related records on the console's page of a record."
  directive @panel(
    "The type whose page it is on."
    on: String!
    "With by, any query for a connection or an object. Without, the detail query of a @resource, which gives a card in the side column. Default: this query."
    query: String
    "The query's argument or filter that takes the id."
    by: String
    "The field of the page's record that holds the id. Default: id."
    from: String
    "The fields to show. Default: a resource's columns, or else all."
    fields: [String!]
    "In English, then Simplified Chinese. Default: the query's label."
    title: [String!]
    "The label of a tab to put it in, in the same form. Panels with the same label share the tab."
    tab: [String!]
    pageSize: Int
  ) repeatable on FIELD_DEFINITION

  "What a mutation compares with its shown argument. An @action on a record has it without asking."
  directive @shows(
    "The query that reads the record. Default: that of the action's @resource."
    query: String
    "The record's fields. An @action adds its title, its condition, and those that its help and form take."
    fields: [String!]
    "Those of the added ones that move all the time, and must not hold the action up."
    ignores: [String!]
    "Facts that are no field of the record, which the mutation compares itself."
    own: [String!]
    "The record's type. The server fills it in."
    on: String
    "The argument that takes the record's id. The server fills it in."
    target: String
  ) on FIELD_DEFINITION

  "A mutation that gets a generated button and dialog."
  directive @action(
    "The type of record that it acts on."
    on: String!
    "The argument that takes the record's id. Without one, the action belongs to the list."
    target: String
    "A Boolean field that must be true of the record, or false after an exclamation mark."
    when: String
    "The dialog starts from the record's fields of the same names."
    prefill: Boolean
    "Offered for several selected records at once."
    bulk: Boolean
    danger: Boolean
    "The name of a Lucide icon."
    icon: String
  ) on FIELD_DEFINITION
`;
