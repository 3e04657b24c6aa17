import { applyEdits, type Content, type ContentStore } from '../../../../content';
import type { ChangeSet, Tx } from '../../../../core/database';
import { OPEN } from './change-set';

/** Those that go live by themselves up to this time, in the order that they will. */
export function dueChangeSets(reader: Tx, until: Date): Promise<ChangeSet[]> {
  return reader.changeSet.findMany({
    where: { ...OPEN, state: 'SCHEDULED', publishAt: { lte: until } },
    orderBy: [{ publishAt: 'asc' }, { sequence: 'asc' }],
  });
}

/** The content once these change sets have been published in turn. One with a conflict is passed over, as it will be. */
export async function foresee(reader: Tx, store: ContentStore, start: Content, sets: ChangeSet[]) {
  let content = start;
  const applied: ChangeSet[] = [];
  for (const set of sets) {
    const { changes, conflicts } = applyEdits(content, await store.frozenEdits(reader, set.id));
    if (conflicts.length > 0) continue;
    if (changes.length > 0) content = content.with(changes);
    applied.push(set);
  }
  return { content, applied };
}
