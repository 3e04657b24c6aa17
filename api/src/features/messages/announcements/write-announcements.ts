import type { Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { Announcement } from '../../../core/database';
import { invalidField, notFound, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { requireTimeZone } from '../../../core/time-zone';
import { parseSegmentId } from '../../players/segments';
import { parseTranslations } from '../../shared/translations';
import type { AnnouncementInput } from './admin-types';
import { updateBoard } from './board';
import { stateOf } from './state';

const DEFAULTS = { important: false, enabled: true, startsAt: null, endsAt: null, segmentId: null };

function parseInput({ release }: Command, input: AnnouncementInput, kept: Pick<Announcement, keyof typeof DEFAULTS>) {
  const { title, body, translations, timeZone, startsAt = kept.startsAt, endsAt = kept.endsAt } = input;
  requireTimeZone('input.timeZone', timeZone);
  if (startsAt && endsAt && endsAt <= startsAt) throw invalidField('input.endsAt', say('afterStart'), 'afterStart');
  return {
    title,
    body,
    translations: translations === undefined ? undefined : parseTranslations(translations, 'input.translations'),
    important: input.important ?? kept.important,
    enabled: input.enabled ?? kept.enabled,
    startsAt,
    endsAt,
    timeZone,
    segmentId: parseSegmentId(release, input.segmentId, kept.segmentId),
  };
}

/** A time that has passed may end one that is running, and one that has ended keeps its end while its text is corrected. */
function requireUnended({ now }: Command, { endsAt }: AnnouncementInput, before?: Announcement): void {
  if (!endsAt || endsAt > now || endsAt.getTime() === before?.endsAt?.getTime()) return;
  if (before && stateOf({ ...before, enabled: true }, now) === 'LIVE') return;
  throw invalidField('input.endsAt', say('endHasPassed'));
}

function audited({ title, body, translations, important, enabled, startsAt, endsAt, segmentId }: Announcement) {
  return { title, body, translations, important, enabled, startsAt, endsAt, segmentId };
}

async function lockAnnouncement(command: Command, id: string): Promise<Announcement> {
  const { tx } = command;
  await tx.exec`SELECT FROM "Announcement" WHERE id = ${id} FOR NO KEY UPDATE`;
  const row = await tx.announcement.findUnique({ where: { id } });
  if (!row) throw notFound('announcement', id);
  command.describe({ targetType: 'Announcement', targetId: id, before: audited(row) });
  return row;
}

async function saved(command: Command, row: Announcement): Promise<Announcement> {
  command.describe({ targetType: 'Announcement', targetId: row.id, after: audited(row) });
  await updateBoard(command);
  return row;
}

export async function createAnnouncement(command: Command, input: AnnouncementInput): Promise<Announcement> {
  requireUnended(command, input);
  const { translations = [], ...fields } = parseInput(command, input, DEFAULTS);
  const data = { ...fields, translations, id: newId(), createdAt: command.now };
  return saved(command, await command.tx.announcement.create({ data }));
}

export async function updateAnnouncement(command: Command, id: string, revision: number, input: AnnouncementInput) {
  const row = await lockAnnouncement(command, id);
  if (row.revision !== revision) {
    throw new Refusal('CONFLICT', say('announcementMoved', { current: row.revision, revision }), {
      currentRevision: row.revision,
    });
  }
  requireUnended(command, input, row);
  const fields = parseInput(command, input, row);
  const opensAgain = fields.startsAt !== null && fields.startsAt > command.now;
  const isNews = opensAgain || fields.segmentId !== row.segmentId;
  const data = { ...fields, revision: revision + 1, notifiedAt: isNews ? null : undefined };
  return saved(command, await command.tx.announcement.update({ where: { id }, data }));
}

export async function switchAnnouncement(command: Command, id: string, enabled: boolean): Promise<Announcement> {
  await lockAnnouncement(command, id);
  const data = { enabled, revision: { increment: 1 } };
  return saved(command, await command.tx.announcement.update({ where: { id }, data }));
}

export async function deleteAnnouncement(command: Command, id: string): Promise<boolean> {
  await lockAnnouncement(command, id);
  await command.tx.announcement.delete({ where: { id } });
  await updateBoard(command);
  return true;
}
