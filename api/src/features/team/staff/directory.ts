import type { Command } from '../../../core/command';
import type { Prisma, Staff, StaffLink } from '../../../core/database';
import type { Services } from '../../../core/services';
import { escapeLike, fold } from '../../../core/text';
import { mapConnection } from '../../../graphql/connection';
import { pageInDatabase } from '../../../graphql/page-in-database';
import { StaffStatus, type StaffArgs, type StaffView } from './types';

type Member = Staff & { link: StaffLink | null };
const include = { link: true };

function statusOf({ disabled, passwordHash, link }: Member, now: Date): StaffStatus {
  if (disabled) return StaffStatus.DISABLED;
  if (passwordHash) return StaffStatus.ACTIVE;
  return link && link.expiresAt > now ? StaffStatus.PENDING : StaffStatus.LINK_EXPIRED;
}

/** Picks its fields, because a mutation's result is stored for replay and must hold no credential. */
function toView(member: Member, now: Date): StaffView {
  const { id, username, roleId, disabled, totpEnabled, createdAt, lastSignInAt } = member;
  return { id, username, roleId, disabled, totpEnabled, createdAt, lastSignInAt, status: statusOf(member, now) };
}

export async function listStaff({ db, clock }: Services, args: StaffArgs) {
  const members = await pageInDatabase<Member, Prisma.StaffWhereInput>(args, {
    where: { usernameKey: { contains: escapeLike(fold(args.search?.trim() ?? '')) }, roleId: args.roleId ?? undefined },
    order: { usernameKey: 'text' },
    find: (seek) => db.client.staff.findMany({ ...seek, include }),
    count: (capped) => db.client.staff.count(capped),
  });
  return mapConnection(members, (member) => toView(member, clock.now()));
}

export async function findMember({ db, clock }: Services, id: string): Promise<StaffView | null> {
  const member = await db.client.staff.findUnique({ where: { id }, include });
  return member && toView(member, clock.now());
}

export async function readMember({ tx, now }: Command, id: string): Promise<StaffView> {
  return toView(await tx.staff.findUniqueOrThrow({ where: { id }, include }), now);
}
