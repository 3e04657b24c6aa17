import type { GraphQLSchema } from 'graphql';
import type { Actor } from '../../../core/actor';
import { selectLinked } from '../../../core/command';
import { ID_LENGTH } from '../../../core/crypto';
import type { AuditLog, Prisma, Tx } from '../../../core/database';
import { isJsonObject } from '../../../core/json';
import { labelled } from '../../../core/messages';
import { escapeLike, fold } from '../../../core/text';
import { mapConnection } from '../../../graphql/connection';
import type { Context } from '../../../graphql/context';
import { containing, pageInDatabase, withinTimes } from '../../../graphql/page-in-database';
import { actionsNamed } from './action-names';
import type { AuditLogArgs, AuditLogView } from './types';

const seesPersonalData = (actor: Actor) => actor.permissions.has('personal.read');

export function toAuditLogView(entry: AuditLog, actor: Actor): AuditLogView {
  const stored = (seesPersonalData(actor) ? entry.personalDetails : null) ?? entry.details;
  const {
    reason,
    errorMessage,
    errorMessageZh,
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
    errorMessage:
      typeof errorMessage === 'string' ? labelled([errorMessage, text(errorMessageZh) ?? errorMessage]) : null,
    arguments: args,
    before,
    after,
  };
}

type Where = Prisma.AuditLogWhereInput;

async function concerning({ services, catalog }: Context, accountIds: string[]): Promise<Where[]> {
  if (accountIds.length === 0) return [];
  const records = catalog.playerLinks.flatMap((link) => link.recordsOf?.(accountIds) ?? []);
  return [
    { accountId: { in: accountIds } },
    { accountIds: { hasSome: accountIds } },
    { targetId: { in: await selectLinked(services.db.client, records) } },
  ];
}

async function matching(context: Context, schema: GraphQLSchema, search: string): Promise<Where> {
  const { services, catalog, actor } = context;
  const key = fold(search);
  const fragment = { contains: escapeLike(key) };
  const named = catalog.playerLinks.flatMap((link) => link.playersCalled?.(search, seesPersonalData(actor)) ?? []);
  const players = await selectLinked(services.db.client, named);
  return {
    OR: [
      { searchText: fragment },
      ...(seesPersonalData(actor) ? [{ personalText: fragment }] : []),
      // The range lets the index serve it.
      { accountId: { startsWith: escapeLike(key), gte: key, lte: key.padEnd(ID_LENGTH, 'z') } },
      { action: { in: actionsNamed(schema, search) } },
      ...(await concerning(context, players)),
    ],
  };
}

export async function listAuditLog(context: Context, schema: GraphQLSchema, args: AuditLogArgs) {
  const { actor, services } = context;
  const reader = services.db.client;
  const { filter } = args;
  const { accountId, staffId, action } = filter ?? {};
  const search = args.search?.trim();
  const conditions: Where[] = [];
  if (search) conditions.push(await matching(context, schema, search));
  if (accountId) conditions.push({ OR: await concerning(context, [accountId]) });
  if (staffId) conditions.push({ OR: [{ actorId: staffId }, { targetId: staffId }] });
  if (action)
    conditions.push({ OR: [{ action: containing(action) }, { action: { in: actionsNamed(schema, action) } }] });

  const entries = await pageInDatabase<AuditLog, Where>(args, {
    where: {
      AND: conditions,
      actorName: containing(filter?.actorName),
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
