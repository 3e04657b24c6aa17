import { SINGLETON_ID, type FieldSpec, type StateSpec } from '../../../content';
import { Prisma } from '../../../core/database';
import { upperFirst, type Translated } from '../../../core/text';
import { readDirective } from '../../../graphql/directives/read';
import { daysBetween, type Trait, type TraitContext, type TraitKind, type TraitSource } from '../../../hooks/trait';
import { asDeclared } from './fit';
import { kindOf } from './stored-state';

const { sql, raw } = Prisma;

/** A stored value of another type is unknown, since a cast of it would fail. */
const typed = (json: Prisma.Sql, type: string) =>
  sql`jsonb_path_query_first(${json}, ${raw(`'strict $ ? (@.type() == "${type}")'`)})`;

const textIn = (json: Prisma.Sql) => sql`(${typed(json, 'string')} #>> '{}')`;

/** Added up from its parts, since a cast would fail on a day that does not exist. */
const timeIn = (json: Prisma.Sql) => sql`(
  SELECT (make_date(part[1], 1, 1) + make_interval(0, part[2] - 1, 0, part[3] - 1, part[4], part[5], part[6])) AT TIME ZONE 'UTC'
  FROM (SELECT regexp_match(${textIn(json)},
    '^([1-9][0-9]{3})-([0-9]{2})-([0-9]{2})T([0-9]{2}):([0-9]{2}):([0-9]{2})[.0-9]*Z$')::int[] AS part OFFSET 0) parts)`;

type Reading = [TraitKind, (json: Prisma.Sql, now: Prisma.Sql) => Prisma.Sql];

const NUMBER: Reading = ['NUMBER', (json) => sql`${typed(json, 'number')}::numeric`];
const TEXT: Reading = ['TEXT', textIn];
const READINGS: Partial<Record<string, Reading>> = {
  ...{ Int: NUMBER, SafeInt: NUMBER, Float: NUMBER, ID: TEXT, String: TEXT },
  Boolean: ['BOOLEAN', (json) => sql`${typed(json, 'boolean')}::boolean`],
  DateTime: ['NUMBER', (json, now) => daysBetween(timeIn(json), now)],
};

const rowsOf = ({ plural }: StateSpec, { accountId }: TraitContext) =>
  sql`FROM "PlayerRecord" WHERE "accountId" = ${accountId} AND kind = ${kindOf(plural)}`;

/** As `asDeclared` reads it. A singleton that was never written has its defaults. */
function storedValue(state: StateSpec, { name, required }: FieldSpec, player: TraitContext): Prisma.Sql {
  const initial = sql`${JSON.stringify(asDeclared(state, {})[name])}::jsonb`;
  const own = required ? sql`nullif(data -> ${name}::text, 'null')` : sql`data -> ${name}::text`;
  const inRow = sql`(SELECT coalesce(${own}, ${initial}) ${rowsOf(state, player)} AND id = ${player.of ?? SINGLETON_ID})`;
  return state.singleton ? sql`coalesce(${inRow}, ${initial})` : inRow;
}

function labelOf({ rowName }: StateSpec, { name, node, type }: FieldSpec): Translated {
  const label = readDirective(node, 'label');
  const en = label?.en ?? name.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const [unit, zhUnit] = type.name === 'DateTime' ? [' (days ago)', '（距今天数）'] : ['', ''];
  return [`${upperFirst(rowName.en)}: ${en}${unit}`, `${rowName.zh}：${label?.zh ?? en}${zhUnit}`];
}

function traitOfField(state: StateSpec, field: FieldSpec): Trait[] {
  const { name, type, list, reference } = field;
  const reading = type.kind === 'scalar' ? READINGS[type.name] : type.kind === 'enum' && TEXT;
  if (!reading || (name === 'id' && !state.singleton)) return [];
  const [kind, read] = reading;
  const row = { reference: state.fields.find((each) => each.name === 'id')?.reference };
  return [
    {
      ...{ id: `state.${state.plural}.${name}`, label: labelOf(state, field), kind, reference, isList: list },
      of: state.singleton ? undefined : { ...row, label: [`Id of the ${state.rowName.en}`, `${state.rowName.zh} ID`] },
      choices: type.kind === 'enum' ? type.values : undefined,
      sql(player) {
        const value = storedValue(state, field, player);
        return list
          ? sql`SELECT ${read(raw('element'), player.now)} FROM jsonb_path_query(${value}, '$[*]') element`
          : read(value, player.now);
      },
    },
  ];
}

const countOfRows = (state: StateSpec): Trait => ({
  id: `state.${state.plural}`,
  label: [`${upperFirst(state.tableName.en)}: how many`, `${state.tableName.zh}：数量`],
  kind: 'NUMBER',
  max: state.maxRows,
  sql: (player) => player.count(sql`${rowsOf(state, player)} AND id <> '' ORDER BY id`),
});

export const stateTraits: TraitSource = ({ states }) =>
  states.flatMap((state) => [
    ...(state.singleton ? [] : [countOfRows(state)]),
    ...state.fields.flatMap((field) => traitOfField(state, field)),
  ]);
