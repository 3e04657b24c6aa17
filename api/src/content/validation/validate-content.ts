import { Refusal, summarise, type FieldProblem } from '../../core/errors';
import { upperFirst } from '../../core/text';
import type { Content } from '../content';
import { ID_FORMAT, keyValueOf } from '../keys';
import type { CollectionSpec, Row } from '../model/types';
import { keyOf, referencesIn, titleOf } from '../rows';
import { validateFields } from './validate-fields';

/** A problem with a row, or with the content as a whole. Its message is a full sentence. */
export interface ContentProblem extends Partial<FieldProblem> {
  message: string;
  collection?: string;
  rowId?: string;
  title?: string;
  /** The message without the row's and the field's names. */
  detail?: string;
  /** The same for the console, of a warning that brings its own words. */
  en?: string;
  zh?: string;
}

const MAX_ROW_LENGTH = 256 * 1024;

/** Finds another row that has this value of a key. */
type FindTwin = (key: string[], value: string, row: Row) => Row | undefined;

function findOwnProblems(collection: CollectionSpec, row: Row): FieldProblem[] {
  if (!ID_FORMAT.test(row.id)) {
    return [{ path: 'id', message: 'must be up to 64 letters, digits and _ . : -, and not "new"', rule: 'idFormat' }];
  }
  if (JSON.stringify(row).length > MAX_ROW_LENGTH) return [{ path: 'id', message: 'names a row larger than 256 KB' }];
  const problems = validateFields(collection, row);
  return problems.length > 0
    ? problems
    : collection.classes.flatMap((rowClass) => rowClass.check?.(row as never) ?? []);
}

/** Rows never change, and most are shared by one state of the content and the next. */
const knownProblems = new WeakMap<Row, FieldProblem[]>();

/** What is wrong with a row by itself. Long work calls it ahead, row by row, so that validating it all is quick. */
export function prevalidate(collection: CollectionSpec, row: Row): FieldProblem[] {
  const problems = knownProblems.get(row) ?? findOwnProblems(collection, row);
  knownProblems.set(row, problems);
  return problems;
}

function referenceProblems(content: Content, collection: CollectionSpec, row: Row): FieldProblem[] {
  return referencesIn(collection, row).flatMap(({ path, typeName, id }) => {
    const target = content.model.findByTypeName(typeName);
    if (target && (content.served(target.plural).table.has(id) || (target === collection && id === row.id))) return [];
    return [
      {
        path,
        message: `refers to the ${target?.noun} "${id}", which does not exist`,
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
    const title = titleOf(collection, twin);
    return [
      {
        path: key.at(-1) ?? 'id',
        message: `must be unique${key.length > 1 ? ` for each ${key.slice(0, -1).join(' and ')}` : ''}, but the ${collection.noun} "${title}" has the same`,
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

/** What would be wrong with the row if it were saved into this content. */
export function validateRow(content: Content, collection: CollectionSpec, row: Row): FieldProblem[] {
  const others = [...content.table(collection.plural).values()].filter(({ id }) => id !== row.id);
  return problemsOf(content, collection, row, (key) =>
    others.find((other) => key.every((name) => other[name] === row[name])),
  );
}

export function problemAt(collection: CollectionSpec, row: Row, problem: FieldProblem): ContentProblem {
  const title = titleOf(collection, row);
  const message = `${upperFirst(collection.noun)} "${title}": ${problem.path} ${problem.message}.`;
  return { ...problem, message, detail: problem.message, collection: collection.plural, rowId: row.id, title };
}

/** What would be wrong with these rows if they were saved together. A clash with another row is blamed on them. */
export function validateRows(content: Content, collection: CollectionSpec, rows: readonly Row[]): ContentProblem[] {
  const firstWith = new Map<string, Row>();
  const findTwin: FindTwin = (key, value, row) => {
    const twin = firstWith.get(key.join() + value);
    if (!twin) firstWith.set(key.join() + value, row);
    return twin;
  };
  const ids = new Set(rows.map(({ id }) => id));
  for (const other of content.table(collection.plural).values()) {
    if (!ids.has(other.id)) uniqueProblems(collection, other, findTwin);
  }
  return rows.flatMap((row) =>
    problemsOf(content, collection, row, findTwin).map((problem) => problemAt(collection, row, problem)),
  );
}

/** Nobody can edit a derived row, so its problem is shown at the row that it comes from, which reports one at most. */
function derivedProblems(content: Content, collection: CollectionSpec): ContentProblem[] {
  const { table, sources, rejected } = content.served(collection.plural);
  const invalid = [...sources].flatMap(([id, source]) => {
    const [problem] = prevalidate(collection, table.get(id) ?? { id });
    return problem ? [{ id, source, why: `whose ${problem.path} ${problem.message}` }] : [];
  });
  const bySource = new Map([...invalid, ...rejected].toReversed().map((found) => [keyOf(found.source), found]));
  return [...bySource.values()].map(({ id, source, why }) =>
    problemAt(content.model.get(source.collection), content.row(source) ?? { id: source.rowId }, {
      path: 'id',
      message: `gives the ${collection.noun} "${id}", ${why}`,
    }),
  );
}

export function validateContent(content: Content): ContentProblem[] {
  return content.model.collections.flatMap((collection) => [
    ...validateRows(content, collection, content.rows(collection.plural)),
    ...derivedProblems(content, collection),
  ]);
}

export function problemsIntroduced(before: Content, after: Content): ContentProblem[] {
  const known = new Set(validateContent(before).map(({ message }) => message));
  return validateContent(after).filter(({ message }) => !known.has(message));
}

export function invalidContent(lead: string, problems: ContentProblem[]): Refusal {
  const listed = summarise(
    problems.map(({ message }) => message),
    ' ',
  );
  return new Refusal('INVALID_CONTENT', `${lead} ${listed}`, { problems: problems.slice(0, 200) });
}
