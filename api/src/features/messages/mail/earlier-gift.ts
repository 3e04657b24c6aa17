import { addTime, DAY } from '../../../core/clock';
import type { Command } from '../../../core/command';
import { Prisma, type Mail, type Tx } from '../../../core/database';
import { notFound, Refusal } from '../../../core/errors';
import { toJson } from '../../../core/json';
import { say } from '../../../core/messages';
import type { Audience } from './audience';

/** Whom attachments go to, and the outage that they make up for. */
interface Gift {
  audience: Audience;
  maintenanceId: string | null;
}

/** The window that was named, or else the one whose times are all that the audience is chosen by. */
export async function findWindowId(reader: Tx, { filter }: Audience, id?: string | null): Promise<string | null> {
  if (typeof id === 'string') {
    if ((await reader.maintenanceWindow.count({ where: { id } })) === 0) throw notFound('maintenance window', id);
    return id;
  }
  const { active, ...others } = filter ?? {};
  if (!active?.from || !active.to || Object.keys(others).length > 0) return null;
  const window = await reader.maintenanceWindow.findFirst({ where: { startsAt: active.from, endsAt: active.to } });
  return window?.id ?? null;
}

const findGift = (reader: Tx, where: Prisma.MailWhereInput): Promise<Mail | null> =>
  reader.mail.findFirst({
    where: { ...where, reward: { not: Prisma.DbNull }, recalledAt: null },
    orderBy: { sequence: 'desc' },
  });

export const compensationFor = (reader: Tx, maintenanceId: string) => findGift(reader, { maintenanceId });

/** A `requestId` stops a retry from paying twice, but not a second operator who compensates the same outage. */
export async function findEarlierGift(reader: Tx, now: Date, { audience, maintenanceId }: Gift): Promise<Mail | null> {
  const { kind, filter, segment } = audience;
  const compensation = maintenanceId === null ? null : await compensationFor(reader, maintenanceId);
  if (compensation ?? kind === 'PLAYERS') return compensation;
  const same = filter ? { filter: { equals: toJson(filter) ?? {} } } : { createdAt: { gt: addTime(now, -DAY) } };
  return findGift(reader, { audience: kind, segmentId: segment?.id, ...same });
}

/** Giving the same players something again is deliberate: the sender has seen the latest gift. */
export async function requireGiftSeen({ tx, now }: Command, gift: Gift, seenId?: string | null): Promise<void> {
  if (gift.maintenanceId === null && gift.audience.kind === 'PLAYERS') return;
  // Senders take turns, so that each sees the gift of the one before.
  await tx.exec`SELECT pg_advisory_xact_lock(hashtext('gifts'))`;
  if (gift.maintenanceId === null && seenId === undefined) return;
  const earlier = await findEarlierGift(tx, now, gift);
  if (!earlier || earlier.id === seenId) return;
  const { id, title, senderName, sendAt } = earlier;
  throw new Refusal('CONFLICT', say('alreadyCompensated', { senderName, title }), {
    earlierGift: { id, title, senderName, sendAt },
  });
}
