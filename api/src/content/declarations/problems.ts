import { isDeepStrictEqual } from 'node:util';
import { say } from '../../core/messages';
import type { Mistake } from '../model/mistake';
import type { ContentModel } from '../model/model';
import { SINGLETON_ID } from '../model/types';
import type { Content } from '../state/content';
import { asStored } from '../state/read-row';
import type { ContentProblem } from '../validation/validate-rows';
import { DECLARATIONS } from './table';

export function problemOf({ said, place }: Mistake): ContentProblem {
  const { source: name, line } = place ?? {};
  return { message: said, collection: DECLARATIONS, rowId: name, title: name, rule: 'declaration', params: { line } };
}

/** What is wrong with the console's declarations, whatever the rows hold. */
export function declarationProblems(content: Content): ContentProblem[] {
  const { mistakes, collections, base } = content.model;
  const notSingle = collections.filter(({ singleton, plural }) => {
    const table = singleton && !base.find(plural) && content.table(plural);
    return table && (table.size !== 1 || !table.has(SINGLETON_ID));
  });
  return [
    ...mistakes.map(problemOf),
    ...notSingle.map(({ plural, tableName: table }) => ({
      message: say('singletonNeedsOneRow', { table, id: SINGLETON_ID }),
      collection: plural,
      rule: 'required',
    })),
  ];
}

/** Rows that `next` would hide, since it does not declare their table. `known` has the tables to look at. */
export function rowsWithoutTable(live: Content, next: Content, known: ContentModel): ContentProblem[] {
  // A declaration with a mistake is reported as that.
  if (next.model.mistakes.length > 0) return [];
  return known.collections.flatMap(({ storedAs, plural, tableName: table }) => {
    if (next.model.findStored(storedAs)) return [];
    const [published, wasDeclared] = [live.stored(storedAs), live.model.findStored(storedAs) !== undefined];
    const rows = next.stored(storedAs).values();
    // Those that were hidden already may stay so.
    const { length: count } = rows.filter((row) => {
      const before = published.get(row.id);
      return wasDeclared || !before || !isDeepStrictEqual(asStored(before), asStored(row));
    });
    const message = say(wasDeclared ? 'tableStillHasRows' : 'rowsNeedDeclaration', { table, count });
    return count > 0 ? [{ message, collection: plural, rule: 'declaration', params: { count } }] : [];
  });
}
