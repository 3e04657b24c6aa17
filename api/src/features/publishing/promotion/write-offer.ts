import { isDeepStrictEqual } from 'node:util';
import type * as z from 'zod';
import type { CollectionSpec, Content } from '../../../content';
import { flatMapPaced } from '../../../core/pace';
import type { Services } from '../../../core/services';
import { markReleases } from './marks';
import { fieldPathsOf, OFFER_FORMAT, type Known, type OfferedRow, type OfferHeader } from './offer';

function linesOf({ storedAs: table }: CollectionSpec, live: Content, base?: Content): Promise<string[]> {
  const [now, then] = [live.stored(table), (base ?? live).stored(table)];
  return flatMapPaced([...now.values(), ...then.rowsMissingFrom(now)], ({ id }) => {
    const [row, started] = [now.get(id) ?? null, then.get(id) ?? null];
    const line: OfferedRow = { table, id, row, ...(!isDeepStrictEqual(row, started) && { base: started }) };
    return [JSON.stringify(line)];
  });
}

/** The live release, whole, with its rows as they were in the newest release that the target has too. */
export async function writeOffer({ db, content, config }: Services, known: z.infer<typeof Known>): Promise<string> {
  // The release may have been published a moment ago, through another process.
  await content.refresh();
  const { live } = content;
  const history = (await markReleases(db.client)).filter(({ version }) => version <= live.version);
  const marks = new Set(known.marks);
  const shared = history.filter(({ mark }) => marks.has(mark));
  const baseVersion = shared.at(-1)?.version ?? null;
  const base = baseVersion === null ? undefined : await content.releaseAt(db.client, baseVersion);

  const { tables } = live.model.including((base ?? live).model);
  let lines: string[] = [];
  for (const table of tables) lines = lines.concat(await linesOf(table, live, base));

  const header: OfferHeader = {
    format: OFFER_FORMAT,
    name: config.installationName ?? null,
    version: live.version,
    mark: history.at(-1)?.mark ?? '',
    baseVersion,
    marks: shared.map(({ mark }) => mark),
    lastPromotion: known.lastPromotion,
    tables: tables.map(({ storedAs, plural }) => {
      const deployed = live.model.base.findStored(storedAs);
      return { storedAs, plural, fields: deployed ? fieldPathsOf(deployed) : [] };
    }),
    pictures: await db.client.picture.findMany({ select: { id: true, format: true, name: true } }),
    rowCount: lines.length,
  };
  return [JSON.stringify(header), ...lines].join('\n');
}
