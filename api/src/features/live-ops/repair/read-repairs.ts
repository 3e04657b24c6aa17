import type { Actor } from '../../../core/actor';
import { maskPersonalText } from '../../../core/command';
import type { Prisma, Repair, RepairResult, Tx } from '../../../core/database';
import { labelled, type Message } from '../../../core/messages';
import { mapConnection, type PageArgs } from '../../../graphql/connection';
import { pageInDatabase } from '../../../graphql/page-in-database';
import { storedEffect } from './amounts';
import type { ResultListArgs } from './input-types';
import type { RepairView } from './types';

export const errorOf = ({ error, errorZh }: Repair): Message | null =>
  error === null ? null : labelled([error, errorZh ?? error]);

export function toRepairView(actor: Actor, repair: Repair): RepairView {
  const { reason, state } = repair;
  return {
    ...repair,
    ...storedEffect(repair),
    reason: actor.permissions.has('personal.read') ? reason : maskPersonalText(reason),
    error: errorOf(repair),
    canStop: state === 'RUNNING',
    canResume: state === 'STOPPED' || state === 'FAILED',
  };
}

export async function listRepairs(reader: Tx, actor: Actor, args: PageArgs) {
  const page = await pageInDatabase<Repair, object>(args, {
    where: {},
    order: { sequence: 'bigint' },
    descending: true,
    find: (seek) => reader.repair.findMany(seek),
    count: (capped) => reader.repair.count(capped),
  });
  return mapConnection(page, (repair) => toRepairView(actor, repair));
}

export async function listResults(reader: Tx, args: ResultListArgs) {
  const page = await pageInDatabase<RepairResult, Prisma.RepairResultWhereInput>(args, {
    where: {
      repairId: args.repairId ?? undefined,
      accountId: args.filter?.accountId ?? undefined,
      outcome: args.filter?.outcome ?? undefined,
    },
    order: { repairId: 'text', accountId: 'text' },
    find: (seek) => reader.repairResult.findMany(seek),
    count: (capped) => reader.repairResult.count(capped),
  });
  return mapConnection(page, (row) => ({ ...row, ...storedEffect(row), id: `${row.repairId}/${row.accountId}` }));
}
