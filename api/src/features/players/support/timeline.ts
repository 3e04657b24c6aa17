import type { GraphQLSchema } from 'graphql';
import type { Actor } from '../../../core/actor';
import type { AccountEvent, AuditLog } from '../../../core/database';
import { isJsonObject, toJson } from '../../../core/json';
import type { Permission, PermissionSpec } from '../../../core/permissions';
import { DEFAULT_PAGE_SIZE, mapConnection, type Connection, type PageArgs } from '../../../graphql/connection';
import type { Context } from '../../../graphql/context';
import type { Translated } from '../../../graphql/directives/decorators';
import { readDirective } from '../../../graphql/directives/read';
import { pageInDatabase, toConnection } from '../../../graphql/page-in-database';
import { ACCOUNT_EVENT_LABELS } from '../accounts';
import { nameOfAction, toAuditLogView } from '../../team/audit';
import type { TimelineEntry } from './types';

const LABELS: Partial<Record<string, Translated>> = ACCOUNT_EVENT_LABELS;

const ECONOMY_EVENTS = Object.keys(LABELS).filter((kind) => kind === 'repair' || kind.startsWith('payment'));

/** What it takes to see an action, by the group of the permission that it takes to do it. */
const SEEN_WITH: Record<PermissionSpec['group'], Permission> = {
  content: 'content.read',
  players: 'players.read',
  messages: 'messages.read',
  economy: 'economy.read',
  team: 'audit.read',
};

/** Undefined for someone who reads them all in the audit log anyway. */
function visibleActions({ actor, catalog }: Context, schema: GraphQLSchema): string[] | undefined {
  if (actor.permissions.has('audit.read')) return undefined;
  const mutations = Object.values(schema.getMutationType()?.getFields() ?? {}).filter(({ astNode }) => {
    const needed = readDirective(astNode, 'requires')?.permission;
    const group = catalog.permissions.find(({ id }) => id === needed)?.group;
    return group && actor.permissions.has(SEEN_WITH[group]);
  });
  return ['eraseAccount', ...mutations.map(({ name }) => name)];
}

function fromEvent({ id, at, kind, details, address }: AccountEvent): TimelineEntry {
  const [en, zh] = LABELS[kind] ?? [kind, kind];
  const stored = toJson(details);
  const { origin, ...facts } = isJsonObject(stored) ? stored : {};
  return { ...(origin as object), id, at, kind, label: { en, zh }, address, details: origin ? facts : stored };
}

function fromAudit(entry: AuditLog, actor: Actor, schema: GraphQLSchema): TimelineEntry {
  const { id, at, action, actorName, reason, before, after, targetType, targetId, ...view } = toAuditLogView(
    entry,
    actor,
  );
  return {
    id,
    at,
    kind: action,
    label: nameOfAction(schema, action),
    actorName,
    reason,
    targetType,
    targetId,
    before,
    after,
    details: view.arguments,
  };
}

/**
 * What the player did and what staff did to them, newest first. Staff actions come from the audit log, so a new
 * mutation appears here by naming the account that it concerns.
 */
export async function readTimeline(
  context: Context,
  schema: GraphQLSchema,
  accountId: string,
  { first, after }: PageArgs,
): Promise<Connection<TimelineEntry>> {
  const { actor, services } = context;
  const reader = services.db.client;
  const size = first ?? DEFAULT_PAGE_SIZE;
  // Both tables draw `sequence` from the same counter, so one cursor serves the two.
  const newestFirst = { order: { at: 'time', sequence: 'bigint' }, descending: true } as const;
  const events = await pageInDatabase<AccountEvent, object>(
    { first: size + 1, after },
    {
      ...newestFirst,
      where: { accountId, ...(!actor.permissions.has('economy.read') && { kind: { notIn: ECONOMY_EVENTS } }) },
      find: (seek) => reader.accountEvent.findMany(seek),
      count: (capped) => reader.accountEvent.count(capped),
    },
  );
  const actions = await pageInDatabase<AuditLog, object>(
    { first: size + 1, after },
    {
      ...newestFirst,
      where: { accountId, outcome: 'SUCCEEDED', action: { in: visibleActions(context, schema) } },
      find: (seek) => reader.auditLog.findMany(seek),
      count: (capped) => reader.auditLog.count(capped),
    },
  );

  const merged = [...events.nodes, ...actions.nodes].sort(
    (a, b) => b.at.getTime() - a.at.getTime() || Number(b.sequence - a.sequence),
  );
  const countOf = ({ totalCount }: Connection<unknown>) => (typeof totalCount === 'number' ? totalCount : totalCount());
  const page = toConnection(
    merged,
    size,
    ({ at, sequence }) => [at, sequence],
    async () => (await countOf(events)) + (await countOf(actions)),
  );
  return mapConnection(page, (row) => ('action' in row ? fromAudit(row, actor, schema) : fromEvent(row)));
}
