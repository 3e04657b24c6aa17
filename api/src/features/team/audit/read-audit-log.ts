import type { Actor } from '../../../core/actor';
import type { AuditLog, Prisma, Tx } from '../../../core/database';
import { isJsonObject } from '../../../core/json';
import { escapeLike, fold } from '../../../core/text';
import { mapConnection } from '../../../graphql/connection';
import { containing, pageInDatabase, withinTimes } from '../../../graphql/page-in-database';
import type { AuditLogArgs, AuditLogView } from './types';

const seesPersonalData = (actor: Actor) => actor.permissions.has('personal.read');

export function toAuditLogView(entry: AuditLog, actor: Actor): AuditLogView {
  const stored = (seesPersonalData(actor) ? entry.personalDetails : null) ?? entry.details;
  const {
    reason,
    errorMessage,
    acceptedWarnings: warnings,
    arguments: args = null,
    before = null,
    after = null,
  } = isJsonObject(stored) ? stored : {};
  const text = (value: unknown) => (typeof value === 'string' ? value : null);
  const acceptedWarnings = Array.isArray(warnings) ? warnings.flatMap((warning) => text(warning) ?? []) : null;
  return {
    ...entry,
    acceptedWarnings,
    reason: text(reason),
    errorMessage: text(errorMessage),
    arguments: args,
    before,
    after,
  };
}

function matching(search: string, actor: Actor): Prisma.AuditLogWhereInput {
  const fragment = { contains: escapeLike(fold(search.trim())) };
  return { OR: [{ searchText: fragment }, ...(seesPersonalData(actor) ? [{ personalText: fragment }] : [])] };
}

export async function listAuditLog(reader: Tx, actor: Actor, args: AuditLogArgs) {
  const { search, filter } = args;
  const entries = await pageInDatabase<AuditLog, Prisma.AuditLogWhereInput>(args, {
    where: {
      ...(search ? matching(search, actor) : {}),
      actorName: containing(filter?.actorName),
      action: containing(filter?.action),
      targetId: filter?.targetId ?? undefined,
      outcome: filter?.outcome ?? undefined,
      at: withinTimes(filter?.at),
    },
    order: { at: 'time', sequence: 'bigint' },
    descending: true,
    find: (seek) => reader.auditLog.findMany(seek),
    count: (capped) => reader.auditLog.count(capped),
  });
  return mapConnection(entries, (entry) => toAuditLogView(entry, actor));
}

export async function findAuditEntry(reader: Tx, actor: Actor, id: string): Promise<AuditLogView | null> {
  const entry = await reader.auditLog.findUnique({ where: { id } });
  return entry && toAuditLogView(entry, actor);
}
