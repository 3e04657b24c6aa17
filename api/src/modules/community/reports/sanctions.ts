import { Field, ID, ObjectType } from 'type-graphql';
import type { Actor } from '../../../core/actor';
import type { AuditLog, Prisma, Tx } from '../../../core/database';
import { isJsonObject, toJson } from '../../../core/json';
import { connectionOf, mapConnection, type Connection, type PageArgs } from '../../../graphql/connection';
import { declareEnum, Label } from '../../../graphql/directives/decorators';
import { pageInDatabase } from '../../../graphql/page-in-database';
import { DateTime } from '../../../graphql/scalars';
import { toAuditLogView } from '../../../features/team/audit';

const SanctionKind = {
  WARNED: 'WARNED',
  RENAMED: 'RENAMED',
  MUTED: 'MUTED',
  UNMUTED: 'UNMUTED',
  KICKED: 'KICKED',
  BANNED: 'BANNED',
  UNBANNED: 'UNBANNED',
} as const;
declareEnum('SanctionKind', SanctionKind, {
  WARNED: ['Warned', '警告'],
  RENAMED: ['Renamed', '更名'],
  MUTED: ['Muted', '禁言'],
  UNMUTED: ['Mute lifted', '解除禁言'],
  KICKED: ['Kicked', '踢下线'],
  BANNED: ['Banned', '封禁'],
  UNBANNED: ['Unbanned', '解除封禁'],
});

/** By the mutation that the audit log names. */
const KINDS = {
  warnReported: 'WARNED',
  renameReported: 'RENAMED',
  banReported: 'BANNED',
  banPlayer: 'BANNED',
  changeBan: 'BANNED',
  unbanPlayer: 'UNBANNED',
  kickPlayer: 'KICKED',
  mutePlayer: 'MUTED',
  muteSender: 'MUTED',
  unmutePlayer: 'UNMUTED',
  unmuteSender: 'UNMUTED',
} as const;

@ObjectType()
@Label('Sanction', '处罚')
class Sanction {
  @Field(() => ID)
  id!: string;

  @Field(() => SanctionKind)
  @Label('Sanction', '处罚')
  kind!: keyof typeof SanctionKind;

  @Field(() => String, { nullable: true })
  @Label('Reason', '原因')
  reason!: string | null;

  @Field(() => DateTime, { nullable: true, description: 'The end of a mute, or of a ban that has one.' })
  @Label('Until', '截止时间')
  until!: Date | null;

  @Field(() => String)
  @Label('By', '操作人')
  actorName!: string;

  @Field(() => DateTime)
  @Label('When', '时间')
  at!: Date;
}

export const SanctionConnection = connectionOf(Sanction, 'Sanction');

export async function listSanctions(
  reader: Tx,
  actor: Actor,
  accountId: string,
  page: PageArgs,
): Promise<Connection<Sanction>> {
  const entries = await pageInDatabase<AuditLog, Prisma.AuditLogWhereInput>(page, {
    where: { accountId, outcome: 'SUCCEEDED', action: { in: Object.keys(KINDS) } },
    order: { at: 'time', sequence: 'bigint' },
    descending: true,
    find: (seek) => reader.auditLog.findMany(seek),
    count: (capped) => reader.auditLog.count(capped),
  });
  return mapConnection(entries, (entry) => {
    const { id, at, actorName, action, reason, after } = toAuditLogView(entry, actor);
    const changes = toJson(after);
    const end = isJsonObject(changes) && (changes.bannedUntil ?? changes.mutedUntil);
    const until = typeof end === 'string' ? new Date(end) : null;
    return { id, at, actorName, reason, until, kind: KINDS[action as keyof typeof KINDS] };
  });
}
