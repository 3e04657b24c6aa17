import { requireAsShown, type Command } from '../../core/command';
import type { Release as ReleaseRecord } from '../../core/database';
import { notFound, Refusal } from '../../core/errors';
import { say } from '../../core/messages';
import { problemOf } from '../declarations/problems';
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

  const earlier = await content.releaseAt(tx, version);
  // A singleton that the files or a module declared after that release keeps its row.
  const changes = draft.live
    .changesTo(earlier)
    .filter(({ collection, data }) => data !== null || !earlier.model.find(collection)?.singleton);
  const mistakes = await content.schemas.mistakesIn(earlier.model);
  const problems = mistakes.length > 0 ? mistakes.map(problemOf) : validateContent(draft.live.with(changes));
  if (problems.length > 0) throw invalidContent(say('releaseDoesNotFit', { version }), problems);

  return writeRelease(command, draft, changes, { kind: 'ROLLBACK', note: reason, restoredVersion: version });
}
