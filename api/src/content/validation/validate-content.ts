import { Refusal, summarise, type FieldProblem } from '../../core/errors';
import type { Json } from '../../core/json';
import { upperFirst } from '../../core/text';
import type { Content } from '../content';
import type { CollectionSpec, Row } from '../model/types';
import { referencesIn, titleOf } from '../rows';
import { validateFields } from './validate-fields';

/** A problem with a row, or with the content as a whole. Its message is a full sentence. */
export interface ContentProblem extends Partial<FieldProblem> {
  message: string;
  collection?: string;
  rowId?: string;
  title?: string;
}

/** Ids appear in URLs and file names. The console's page for adding a row is at "new". */
const ID_FORMAT = /^(?!new$)[\p{L}\p{N}_][\p{L}\p{N}_.:-]{0,63}$/u;
const MAX_ROW_LENGTH = 256 * 1024;

/** Finds another row with the same value in a unique field. */
type FindTwin = (field: string, row: Row) => Row | undefined;

function ownProblems(collection: CollectionSpec, row: Row): FieldProblem[] {
  if (!ID_FORMAT.test(row.id)) {
    return [{ path: 'id', message: 'must be up to 64 letters, digits and _ . : -, and not "new"', rule: 'idFormat' }];
  }
  if (JSON.stringify(row).length > MAX_ROW_LENGTH) return [{ path: 'id', message: 'names a row larger than 256 KB' }];
  const problems = validateFields(collection, row);
  return problems.length > 0
    ? problems
    : collection.classes.flatMap((rowClass) => rowClass.check?.(row as never) ?? []);
}

function referenceProblems(content: Content, collection: CollectionSpec, row: Row): FieldProblem[] {
  return referencesIn(collection, row).flatMap(({ path, typeName, id }) => {
    const target = content.model.findByTypeName(typeName);
    if (target && (content.table(target.plural).has(id) || (target === collection && id === row.id))) return [];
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
  return collection.fields.flatMap(({ name, unique }) => {
    const twin = unique && row[name] !== null && findTwin(name, row);
    if (!twin) return [];
    const title = titleOf(collection, twin);
    return [
      {
        path: name,
        message: `must be unique, but the ${collection.noun} "${title}" has the same`,
        rule: 'unique',
        params: { title },
      },
    ];
  });
}

function problemsOf(content: Content, collection: CollectionSpec, row: Row, findTwin: FindTwin): FieldProblem[] {
  return [
    ...ownProblems(collection, row),
    ...referenceProblems(content, collection, row),
    ...uniqueProblems(collection, row, findTwin),
  ];
}

/** What would be wrong with the row if it were saved into this content. */
export function validateRow(content: Content, collection: CollectionSpec, row: Row): FieldProblem[] {
  const others = [...content.table(collection.plural).values()].filter(({ id }) => id !== row.id);
  return problemsOf(content, collection, row, (field) => others.find((other) => other[field] === row[field]));
}

export function problemAt(collection: CollectionSpec, row: Row, problem: FieldProblem): ContentProblem {
  const title = titleOf(collection, row);
  const message = `${upperFirst(collection.noun)} "${title}": ${problem.path} ${problem.message}.`;
  return { ...problem, message, collection: collection.plural, rowId: row.id, title };
}

export function validateContent(content: Content): ContentProblem[] {
  return content.model.collections.flatMap((collection) => {
    const firstWith = new Map<string, Map<Json | undefined, Row>>();
    const findTwin: FindTwin = (field, row) => {
      const seen = firstWith.get(field) ?? new Map<Json | undefined, Row>();
      firstWith.set(field, seen);
      const twin = seen.get(row[field]);
      if (!twin) seen.set(row[field], row);
      return twin;
    };
    return content
      .rows(collection.plural)
      .flatMap((row) =>
        problemsOf(content, collection, row, findTwin).map((problem) => problemAt(collection, row, problem)),
      );
  });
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
