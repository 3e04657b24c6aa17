import { mapPaced } from '../../core/pace';
import { declarationProblems } from '../declarations/problems';
import type { ContentModel } from '../model/model';
import type { CollectionSpec, Row, Shape } from '../model/types';
import type { Content } from '../state/content';
import { Table } from '../state/table';
import { derivedProblems, judgeOf, validateRows, type ContentProblem } from './validate-rows';

/** By the model's base. */
const lastSound = new WeakMap<ContentModel, Content>();

const targetsOf = ({ fields }: Shape): string[] =>
  fields.flatMap(({ type, reference }) => reference ?? (type.kind === 'object' ? targetsOf(type) : []));

/**
 * All are true if, and only if, the content has no problem. They look only at what differs from the last content that
 * had none, and at what may refer to a row that has gone since.
 */
function* verdictsOn(content: Content): Iterable<boolean> {
  const { model } = content;
  const sound = lastSound.get(model.base);
  yield declarationProblems(content).length === 0;
  const lostRows = ({ name, plural }: CollectionSpec) =>
    sound?.model.findByTypeName(name)?.plural !== plural ||
    sound.served(plural).table.rowsMissingFrom(content.served(plural).table).length;
  const shrunk = new Set(model.collections.filter(lostRows).map(({ name }) => name));
  for (const collection of model.collections) {
    const { plural, keys } = collection;
    const [before, table] = [
      sound?.model.find(plural) === collection ? sound.table(plural) : Table.EMPTY,
      content.table(plural),
    ];
    const suspects = targetsOf(collection).some((name) => shrunk.has(name)) ? table.values() : table.rowsNotIn(before);
    const hasNewKey = (row: Row) => keys.some((key) => key.some((name) => before.get(row.id)?.[name] !== row[name]));
    const judge = judgeOf(content, collection, suspects.some(hasNewKey) ? suspects : []);
    for (const row of suspects) yield judge(row).length === 0;
    yield sound?.served(plural) === content.served(plural) || derivedProblems(content, collection).length === 0;
  }
}

function conclude(content: Content, verdicts: boolean[]): ContentProblem[] {
  if (verdicts.includes(false)) {
    const ofRows = content.model.collections.flatMap((collection) => [
      ...validateRows(content, collection, content.rows(collection.plural)),
      ...derivedProblems(content, collection),
    ]);
    return [...declarationProblems(content), ...ofRows];
  }
  lastSound.set(content.model.base, content);
  return [];
}

export const validateContent = (content: Content): ContentProblem[] => conclude(content, [...verdictsOn(content)]);

/** For content in which much may have changed. It lets other requests in between. */
export async function validateInTurns(content: Content): Promise<ContentProblem[]> {
  return conclude(content, await mapPaced(verdictsOn(content), Boolean));
}

export function problemsIntroduced(before: Content, after: Content): ContentProblem[] {
  const problems = validateContent(after);
  const known = new Set(problems.length > 0 ? validateContent(before).map(({ message }) => message.en) : []);
  return problems.filter(({ message }) => !known.has(message.en));
}
