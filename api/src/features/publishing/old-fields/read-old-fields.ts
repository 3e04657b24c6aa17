import { oldNamesOf, SNAPSHOT_USE, tableUse, type OldName } from '../../../content';
import type { Services } from '../../../core/services';
import type { OldField } from './types';

function usesOf({ id, state, servedIn }: OldName): { asked: string[]; sent: string[] } {
  const [isTable, routes] = [id.startsWith('Query.'), servedIn.map(tableUse)];
  if (isTable) return { asked: [id, ...routes], sent: [SNAPSHOT_USE] };
  return { asked: [id], sent: state === 'HIDDEN' ? [] : [SNAPSHOT_USE, ...routes] };
}

/** `table` is a plural of the draft or of the live release. */
export async function readOldFields({ db, content }: Services, table?: string | null): Promise<OldField[]> {
  const { live, model } = await content.draft();
  const storedAs = table && (model.findAnyName(table)?.storedAs ?? table);
  const names = oldNamesOf(live.promises, live.model).filter(
    ({ storedIn }) => !storedAs || storedIn.includes(storedAs),
  );
  const uses = await content.uses.read(
    db.client,
    names.flatMap((name) => Object.values(usesOf(name)).flat()),
  );
  return names.map((name) => {
    const since = name.since ? new Date(name.since) : null;
    const latest = (keys: string[]) =>
      keys
        .flatMap((key) => uses.get(key) ?? [])
        .filter((at) => !since || at >= since)
        .reduce<Date | null>((last, at) => (last && last > at ? last : at), null);
    const { asked, sent } = usesOf(name);
    return { ...name, since, lastAskedAt: latest(asked), lastSentAt: latest(sent) };
  });
}
