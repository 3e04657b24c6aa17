import type { GraphQLSchema } from 'graphql';
import type { Actor } from '../../../core/actor';
import type { AccountEvent, AuditLog, Tx } from '../../../core/database';
import { isJsonObject, toJson } from '../../../core/json';
import { DEFAULT_PAGE_SIZE, mapConnection, type Connection, type PageArgs } from '../../../graphql/connection';
import type { Translated } from '../../../graphql/directives/decorators';
import { readDirective } from '../../../graphql/directives/read';
import { pageInDatabase, toConnection } from '../../../graphql/page-in-database';
import { ACCOUNT_EVENT_LABELS } from '../accounts';
import { toAuditLogView } from '../../team/audit';
import type { TimelineEntry } from './types';

const LABELS: Partial<Record<string, Translated>> = ACCOUNT_EVENT_LABELS;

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
  const { en = action, zh = en } = readDirective(schema.getMutationType()?.getFields()[action]?.astNode, 'label') ?? {};
  return {
    id,
    at,
    kind: action,
    label: { en, zh },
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
  reader: Tx,
  actor: Actor,
  schema: GraphQLSchema,
  accountId: string,
  { first, after }: PageArgs,
): Promise<Connection<TimelineEntry>> {
  const size = first ?? DEFAULT_PAGE_SIZE;
  // Both tables draw `sequence` from the same counter, so one cursor serves the two.
  const newestFirst = { order: { at: 'time', sequence: 'bigint' }, descending: true } as const;
  const events = await pageInDatabase<AccountEvent, object>(
    { first: size + 1, after },
    {
      ...newestFirst,
      where: { accountId },
      find: (seek) => reader.accountEvent.findMany(seek),
      count: (capped) => reader.accountEvent.count(capped),
    },
  );
  const actions = await pageInDatabase<AuditLog, object>(
    { first: size + 1, after },
    {
      ...newestFirst,
      where: { accountId, outcome: 'SUCCEEDED' },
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
