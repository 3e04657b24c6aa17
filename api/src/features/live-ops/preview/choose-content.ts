import { Release, type Content } from '../../../content';
import type { ChangeSet } from '../../../core/database';
import { invalidField, notFound, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import { dueChangeSets, FOR_EVERYONE, foresee } from '../../publishing/releases';
import type { PreviewArgs } from './types';

interface Chosen {
  base: Release;
  unpublished: boolean;
  changeSets: ChangeSet[];
}

async function liveAt({ db, content }: Services, at: Date): Promise<Release> {
  const where = { ...FOR_EVERYONE, publishedAt: { lte: at } };
  const record = await db.client.release.findFirst({ where, orderBy: { version: 'desc' } });
  if (!record) throw invalidField('at', say('beforeFirstRelease'));
  return content.releaseAt(db.client, record.version);
}

async function withChangeSet(
  { db, content }: Services,
  id: string,
): Promise<{ content: Content; applied: ChangeSet[] }> {
  const set = await db.client.changeSet.findUnique({ where: { id } });
  if (!set) throw notFound('change set', id);
  const result = await foresee(db.client, content, content.live, [set]);
  if (result.applied.length === 0) throw new Refusal('CONFLICT', say('changeSetConflicts'));
  return result;
}

/** The content before any overlay. Change sets that are due by then come on top of what is named. */
export async function chooseContent(services: Services, args: PreviewArgs): Promise<Chosen> {
  const { db, content, clock } = services;
  const { draft, version, changeSetId, at } = args;
  const named = [draft || null, version, changeSetId].filter((choice) => (choice ?? null) !== null);
  if (named.length > 1) throw invalidField('version', say('oneContentSource'));

  const exactly = (base: Release) => ({ base, unpublished: false, changeSets: [] });
  if (typeof version === 'number') {
    if (version < 1) throw notFound('release', version);
    return exactly(await content.releaseAt(db.client, version));
  }
  if (named.length === 0 && at && at < clock.now()) return exactly(await liveAt(services, at));

  const due = await dueChangeSets(db.client, at ?? clock.now());
  if (named.length === 0 && due.length === 0) return exactly(content.live);

  const start =
    typeof changeSetId === 'string'
      ? await withChangeSet(services, changeSetId)
      : { content: draft ? (await content.draft()).content : content.live, applied: [] };
  const later = due.filter(({ id }) => id !== changeSetId);
  const future = await foresee(db.client, content, start.content, later);
  const { lastVersion } = await db.client.contentState.findFirstOrThrow();
  const changeSets = [...start.applied, ...future.applied];
  return {
    base: new Release(lastVersion + 1, future.content, content.live.recorded),
    unpublished: true,
    changeSets,
  };
}
