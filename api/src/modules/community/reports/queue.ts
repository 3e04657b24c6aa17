import type { Actor } from '../../../core/actor';
import type { Retention } from '../../../core/background';
import { addTime, DAY } from '../../../core/clock';
import { maskPersonalText } from '../../../core/command';
import type { Prisma, Report, Tx } from '../../../core/database';
import { mapConnection } from '../../../graphql/connection';
import { containing, pageInDatabase, withinTimes } from '../../../graphql/page-in-database';
import type { AttentionCheck } from '../../../hooks/feature';
import type { ReportsArgs } from './types';

const KEPT_FOR = 400 * DAY;
const OVERDUE_AFTER = 2 * DAY;
/** Later than any instant that will be stored, in milliseconds. */
const END_OF_TIME = 2 ** 50;

export const openPosition = (filedAt: Date) => BigInt(filedAt.getTime());
export const decidedPosition = (decidedAt: Date) => BigInt(END_OF_TIME - decidedAt.getTime());

/** Players and staff may type email and IP addresses into a report. */
export function reportFor(actor: Actor, report: Report): Report {
  if (actor.permissions.has('personal.read')) return report;
  const { text, decisionReason } = report;
  return {
    ...report,
    text: maskPersonalText(text),
    decisionReason: decisionReason && maskPersonalText(decisionReason),
  };
}

export async function listReports(reader: Tx, actor: Actor, args: ReportsArgs) {
  const { filter } = args;
  const text = containing(args.search);
  // A search of the text would confirm an address that the viewer may not see.
  const inText = actor.permissions.has('personal.read') ? [{ text }] : [];
  const page = await pageInDatabase<Report, Prisma.ReportWhereInput>(args, {
    where: {
      ...(text && { OR: [{ targetName: text }, { reporterName: text }, ...inText] }),
      state: filter?.state ?? undefined,
      category: filter?.category ?? undefined,
      targetId: filter?.targetId ?? undefined,
      targetAccountId: filter?.targetAccountId ?? undefined,
      reporterId: filter?.reporterId ?? undefined,
      reporterAccountId: filter?.reporterAccountId ?? undefined,
      createdAt: withinTimes(filter?.createdAt),
    },
    order: { queuePosition: 'bigint', id: 'text' },
    find: (seek) => reader.report.findMany(seek),
    count: (capped) => reader.report.count(capped),
  });
  return mapConnection(page, (report) => reportFor(actor, report));
}

export const openReports: AttentionCheck = {
  kind: 'openReports',
  permission: 'community.manage',
  async find({ db, clock }) {
    const open = await db.client.report.aggregate({
      where: { state: 'OPEN' },
      _count: true,
      _min: { createdAt: true },
    });
    const [count, since] = [open._count, open._min.createdAt];
    if (!since) return null;
    return {
      ...{ count, since, path: '/reports?f.state=OPEN' },
      severity: addTime(since, OVERDUE_AFTER) <= clock.now() ? 'WARNING' : 'INFO',
      text: [`${count} ${count === 1 ? 'report is' : 'reports are'} waiting for a decision`, `${count} 条举报等待处理`],
    };
  },
};

export const decidedReports: Retention = {
  name: 'decided reports',
  table: 'Report',
  keptFor: KEPT_FOR,
  since: 'decidedAt',
};
