import { Refusal, type FieldProblem } from '../../core/errors';
import type { JsonObject } from '../../core/json';
import { say, sentences, joined, capitalised, type Message } from '../../core/messages';
import type { Content } from '../state/content';
import { ID_FORMAT, keyValueOf } from '../keys';
import { nameOfPath, type CollectionSpec, type Row, type Shape } from '../model/types';
import { keyOf, referencesIn, titleOf } from '../rows';
import { validateFields } from './validate-fields';

/** A problem with a row, or with the content as a whole. Its message is a full sentence. */
export interface ContentProblem extends Partial<FieldProblem> {
  message: Message;
  collection?: string;
  rowId?: string;
  title?: string;
  /** The message without the row's and the field's names. */
  detail?: Message;
  /** The same for the console, which also reads problems that were stored. */
  en?: string;
  zh?: string;
}

/** No schema could answer with such a row. Any other problem only blocks a publish. */
export const isUnservable = ({ rule }: ContentProblem): boolean => rule === 'type' || rule === 'required';

const MAX_ROW_LENGTH = 256 * 1024;

/** Finds another row that has this value of a key. */
type FindTwin = (key: string[], value: string, row: Row) => Row | undefined;

function findOwnProblems(collection: CollectionSpec, row: Row): FieldProblem[] {
  if (!ID_FORMAT.test(row.id)) {
    return [{ path: 'id', message: say('idFormat'), rule: 'idFormat' }];
  }
  if (JSON.stringify(row).length > MAX_ROW_LENGTH) return [{ path: 'id', message: say('rowTooLarge') }];
  const problems = validateFields(collection, row);
  return problems.length > 0
    ? problems
    : collection.classes.flatMap((rowClass) => rowClass.check?.(row as never) ?? []);
}

/** Rows never change, and most are shared by one state of the content and the next. */
const knownProblems = new WeakMap<CollectionSpec, WeakMap<Row, FieldProblem[]>>();

/** What is wrong with a row by itself. Long work calls it ahead, row by row, so that validating it all is quick. */
export function prevalidate(collection: CollectionSpec, row: Row): FieldProblem[] {
  const known = knownProblems.get(collection) ?? new WeakMap<Row, FieldProblem[]>();
  const problems = known.get(row) ?? findOwnProblems(collection, row);
  knownProblems.set(collection, known.set(row, problems));
  return problems;
}

export function referenceProblems(content: Content, shape: Shape, row: JsonObject): FieldProblem[] {
  return referencesIn(shape, row).flatMap(({ path, typeName, id }) => {
    const target = content.model.findByTypeName(typeName);
    if (target && (content.served(target.plural).table.has(id) || (target === shape && id === row.id))) return [];
    return [
      {
        path,
        message: say('reference', { noun: target?.rowName, id }),
        rule: 'reference',
        params: { id },
      },
    ];
  });
}

function uniqueProblems(collection: CollectionSpec, row: Row, findTwin: FindTwin): FieldProblem[] {
  return collection.keys.flatMap((key) => {
    const value = keyValueOf(key, row);
    const twin = value !== undefined && findTwin(key, value, row);
    if (!twin) return [];
    const [noun, title] = [collection.rowName, titleOf(collection, twin)];
    return [
      {
        path: key.at(-1) ?? 'id',
        message:
          key.length > 1
            ? say('uniqueFor', {
                fields: joined(
                  key.slice(0, -1).map((name) => nameOfPath(collection, name)),
                  [' and ', '和'],
                ),
                noun,
                title,
              })
            : say('unique', { noun, title }),
        rule: 'unique',
        params: { title },
      },
    ];
  });
}

function problemsOf(content: Content, collection: CollectionSpec, row: Row, findTwin: FindTwin): FieldProblem[] {
  return [
    ...prevalidate(collection, row),
    ...referenceProblems(content, collection, row),
    ...uniqueProblems(collection, row, findTwin),
  ];
}

/** The table's other rows that agree with one of these in the first field of some key. */
function rivalsOf(content: Content, { plural, keys }: CollectionSpec, rows: readonly Row[]): Row[] {
  if (keys.length === 0 || rows.length === 0) return [];
  const ids = new Set(rows.map(({ id }) => id));
  const taken = keys.map(([name = 'id']) => ({ name, values: new Set(rows.map((row) => row[name])) }));
  const mayClash = (other: Row) =>
    taken.some(({ name, values }) => values.has(other[name]) || (typeof other[name] === 'object' && other[name]));
  return content
    .table(plural)
    .values()
    .filter((other) => mayClash(other) && !ids.has(other.id));
}

/** What would be wrong with the row if it were saved into this content. */
export function validateRow(content: Content, collection: CollectionSpec, row: Row): FieldProblem[] {
  const others = rivalsOf(content, collection, [row]);
  return problemsOf(content, collection, row, (key) =>
    others.find((other) => key.every((name) => other[name] === row[name])),
  );
}

export function problemAt(collection: CollectionSpec, row: Row, problem: FieldProblem): ContentProblem {
  const title = titleOf(collection, row);
  const { path, message: detail } = problem;
  const subject = capitalised(say('namedRow', { noun: collection.rowName, title }));
  const message = say('rowProblem', { row: subject, field: nameOfPath(collection, path), problem: detail });
  return {
    ...problem,
    message,
    detail,
    en: detail.en,
    zh: detail.zh,
    collection: collection.plural,
    rowId: row.id,
    title,
  };
}

/** To be called once with each of these rows. */
export function judgeOf(
  content: Content,
  collection: CollectionSpec,
  rows: readonly Row[],
): (row: Row) => FieldProblem[] {
  const firstWith = new Map<string, Row>();
  const findTwin: FindTwin = (key, value, row) => {
    const twin = firstWith.get(key.join() + value);
    if (!twin) firstWith.set(key.join() + value, row);
    // A field may be both the key and `@unique`, and is then asked about twice.
    return twin === row ? undefined : twin;
  };
  for (const other of rivalsOf(content, collection, rows)) uniqueProblems(collection, other, findTwin);
  return (row) => problemsOf(content, collection, row, findTwin);
}

/** What would be wrong with these rows if they were saved together. A clash with another row is blamed on them. */
export function validateRows(content: Content, collection: CollectionSpec, rows: readonly Row[]): ContentProblem[] {
  const judge = judgeOf(content, collection, rows);
  return rows.flatMap((row) => judge(row).map((problem) => problemAt(collection, row, problem)));
}

/** Nobody can edit a derived row, so its problem is shown at the row that it comes from, which reports one at most. */
export function derivedProblems(content: Content, collection: CollectionSpec): ContentProblem[] {
  const { table, sources, rejected } = content.served(collection.plural);
  const invalid = [...sources].flatMap(([id, source]) => {
    const [problem] = prevalidate(collection, table.get(id) ?? { id });
    return problem
      ? [
          {
            id,
            source,
            why: say('whoseProblem', { path: nameOfPath(collection, problem.path), problem: problem.message }),
          },
        ]
      : [];
  });
  const bySource = new Map([...invalid, ...rejected].toReversed().map((found) => [keyOf(found.source), found]));
  return [...bySource.values()].map(({ id, source, why }) =>
    problemAt(content.model.get(source.collection), content.row(source) ?? { id: source.rowId }, {
      path: 'id',
      message: say('givesDerivedRow', { noun: collection.rowName, id, why }),
    }),
  );
}

export function invalidContent(lead: Message, problems: ContentProblem[]): Refusal {
  const message = say('withProblems', { lead, problems: sentences(problems.map((problem) => problem.message)) });
  return new Refusal('INVALID_CONTENT', message, { problems: problems.slice(0, 200) });
}
