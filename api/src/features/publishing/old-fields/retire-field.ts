import { oldNamesOf, SYSTEM_NOTES, writeRelease } from '../../../content';
import { requirePermission } from '../../../core/actor';
import type { Command } from '../../../core/command';
import type { Release } from '../../../core/database';
import { notFound, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';

/** In a release of its own, so that one version always means the same bytes to a client. */
export async function retireField(command: Command, id: string): Promise<Release> {
  requirePermission(command.actor, 'content.publish');
  const draft = await command.content.lockDraft(command);
  const { promises, model } = draft.live;
  const old = oldNamesOf(promises, model).find((each) => each.id === id);
  if (!old) throw notFound(say('oldName'), id);
  if (old.state === 'DEPRECATED') throw new Refusal('NOT_ALLOWED', say('stillDeclared', { name: old.name }));

  const rest = promises.without((owner, { name }) => `${owner}.${name}` === id);
  const record = await writeRelease(command, draft, [], { kind: 'SYSTEM', note: SYSTEM_NOTES.retired.en }, rest);
  command.describe({ after: { version: record.version, retired: old.name } });
  return record;
}
