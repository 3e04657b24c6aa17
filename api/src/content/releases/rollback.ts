import { requireAsShown, type Command } from '../../core/command';
import type { Release as ReleaseRecord } from '../../core/database';
import { notFound, Refusal } from '../../core/errors';
import { say } from '../../core/messages';
import { validateContent } from '../validation/validate-content';
import { invalidContent } from '../validation/validate-rows';
import { writeRelease } from './write-release';

/** Publishes an earlier release's content under a new number. */
export async function rollback(command: Command, version: number, reason: string): Promise<ReleaseRecord> {
  const { content, tx } = command;
  const draft = await content.lockDraft(command);
  if (version < 1) throw notFound('release', version);
  const liveVersion = draft.live.version;
  requireAsShown(command, { liveVersion }, () => say('releasedSinceShown', { version: liveVersion }));
  if (version === liveVersion) throw new Refusal('CONFLICT', say('releaseIsLive', { version }));

  if (await tx.release.count({ where: { version, kind: 'TEST' } })) {
    throw new Refusal('NOT_ALLOWED', say('releaseWasForTesters', { version }));
  }

  // A singleton that was declared after that release keeps its row.
  const changes = draft.live
    .changesTo(await content.releaseAt(tx, version))
    .filter(({ collection, data }) => data !== null || !content.model.get(collection).singleton);
  const problems = validateContent(draft.live.with(changes));
  if (problems.length > 0) throw invalidContent(say('releaseDoesNotFit', { version }), problems);

  return writeRelease(command, draft, changes, { kind: 'ROLLBACK', note: reason, restoredVersion: version });
}
