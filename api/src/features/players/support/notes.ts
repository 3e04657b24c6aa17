import type { Actor } from '../../../core/actor';
import { maskPersonalText, type Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { StaffNote, Tx } from '../../../core/database';
import { notFound, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { mapConnection, type PageArgs } from '../../../graphql/connection';
import { pageInDatabase } from '../../../graphql/page-in-database';
import { lockTargetAccount } from '../accounts';

const MAX_NOTES = 1000;

export async function listNotes(reader: Tx, actor: Actor, accountId: string, page: PageArgs) {
  const notes = await pageInDatabase<StaffNote, object>(page, {
    where: { accountId },
    order: { createdAt: 'time', id: 'text' },
    descending: true,
    find: (seek) => reader.staffNote.findMany(seek),
    count: (capped) => reader.staffNote.count(capped),
  });
  if (actor.permissions.has('personal.read')) return notes;
  return mapConnection(notes, (note) => ({ ...note, text: maskPersonalText(note.text) }));
}

export async function addNote(command: Command, accountId: string, text: string): Promise<StaffNote> {
  const { tx, actor, now } = command;
  await lockTargetAccount(command, accountId);
  if ((await tx.staffNote.count({ where: { accountId } })) >= MAX_NOTES) {
    throw new Refusal('NOT_ALLOWED', say('tooManyNotes', { limit: MAX_NOTES }));
  }
  return tx.staffNote.create({ data: { id: newId(), accountId, text, authorName: actor.name, createdAt: now } });
}

export async function deleteNote(command: Command, id: string): Promise<boolean> {
  const note = await command.tx.staffNote.findUnique({ where: { id } });
  if (!note) throw notFound('note', id);
  await lockTargetAccount(command, note.accountId);
  await command.tx.staffNote.deleteMany({ where: { id } });
  command.describe({ before: { text: note.text } });
  return true;
}
