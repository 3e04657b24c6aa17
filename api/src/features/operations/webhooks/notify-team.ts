import { queued } from '../../../core/background';
import { addTime, HOUR } from '../../../core/clock';
import type { Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { NoticeKind } from '../../../core/database';
import { toStorable, truncate } from '../../../core/text';

/** Escaping may double it, and Discord takes 2,000 characters with the link. */
const MAX_TEXT_LENGTH = 800;

export interface Notice {
  kind: NoticeKind;
  /** A sentence or two of plain text. It leaves Castellan, so it names no player. */
  text: string;
  /** The console's page for it, such as `/releases/12`. */
  path: string;
}

export const freshRound = (now: Date) => ({ ...queued(now), updatedAt: now });

/** Queues a notice for every webhook that wants its kind. It goes out if, and when, the command commits. */
export async function notifyTeam({ tx, now }: Pick<Command, 'tx' | 'now'>, notice: Notice): Promise<void> {
  // The lock keeps a webhook that is being deleted from failing the caller's command.
  const webhooks = await tx.sql<{ id: string }[]>`
    SELECT id FROM "Webhook" WHERE enabled AND ${notice.kind}::"NoticeKind" = ANY(kinds) FOR KEY SHARE`;
  if (webhooks.length === 0) return;
  const text = truncate(toStorable(notice.text), MAX_TEXT_LENGTH);
  await tx.webhookDelivery.createMany({
    data: webhooks.map(({ id }) => ({
      ...notice,
      ...freshRound(now),
      id: newId(),
      webhookId: id,
      text,
      createdAt: now,
    })),
  });
}

/** For trouble that comes in floods: the same text goes out at most once an hour. */
export async function notifyTeamHourly(command: Pick<Command, 'tx' | 'now'>, notice: Notice): Promise<void> {
  const { tx, now } = command;
  await tx.exec`SELECT FROM pg_advisory_xact_lock(hashtext(${notice.text}))`;
  const where = { text: notice.text, createdAt: { gt: addTime(now, -HOUR) } };
  if ((await tx.webhookDelivery.count({ where, take: 1 })) === 0) await notifyTeam(command, notice);
}
