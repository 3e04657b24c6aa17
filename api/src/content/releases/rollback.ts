import { requireAsShown, type Command } from '../../core/command';
import type { Release as ReleaseRecord } from '../../core/database';
import { notFound, Refusal } from '../../core/errors';
import { say } from '../../core/messages';
import { keyOf } from '../rows';
import { invalidContent } from '../validation/validate-rows';
import { planRollback } from './plan-rollback';
import { writeRelease } from './write-release';

const EXCEPTIONS_AUDITED = 200;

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

  const { changes, exceptions, problems } = await planRollback(
    content.schemas,
    draft.live,
    await content.releaseAt(tx, version),
  );
  if (problems.length > 0) throw invalidContent(say('releaseDoesNotFit', { version }), problems);

  const record = await writeRelease(command, draft, changes, {
    kind: 'ROLLBACK',
    note: reason,
    restoredVersion: version,
  });
  if (exceptions.length > 0) {
    const listed = exceptions.slice(0, EXCEPTIONS_AUDITED).map(({ message }) => message.en);
    command.describe({ after: { version: record.version, changed: changes.map(keyOf), exceptions: listed } });
  }
  return record;
}
