import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import { PageArgs } from '../../../graphql/connection';
import type { Context } from '../../../graphql/context';
import { Help, Label, Panel, Requires, Resource, type Translated } from '../../../graphql/directives/decorators';
import { COMMUNITY_TAB } from '../community-tab';
import { listReports, reportFor } from './queue';
import { listSanctions, SanctionConnection } from './sanctions';
import { ReportConnection, ReportsArgs, ReportView } from './types';

const FACTS = ['state', 'bannedUntil', 'characterNames', 'createdAt', 'lastSeenAt'];
const ABOUT = { fields: ['targetName', 'state', 'category', 'text', 'createdAt'] };
const ABOUT_PLAYER = {
  ...ABOUT,
  by: 'targetAccountId',
  title: ['Reports about this player', '针对该玩家的举报'] as Translated,
};
const BY_PLAYER = {
  ...ABOUT,
  by: 'reporterAccountId',
  title: ['Reports by this player', '该玩家提交的举报'] as Translated,
};

const target = { on: 'Report', from: 'targetAccountId' };
const reporter = { on: 'Report', from: 'reporterAccountId' };
const reporterTab = { ...reporter, tab: ["Reporter's history", '举报人的记录'] as Translated };

@Resolver()
export class ReportQueueResolver {
  @Query(() => ReportConnection, {
    description:
      'Open reports oldest first, then decided ones newest first. `search` takes any part of either name or, with personal.read, of the text.',
  })
  @Requires('players.read')
  @Label('Reports', '举报')
  @Help(
    'What players have reported. The one that has waited longest comes first.',
    '玩家提交的举报，等待最久的排在最前。',
  )
  @Resource({
    group: 'players',
    icon: 'flag',
    title: 'targetName',
    columns: ['targetName', 'state', 'category', 'text', 'reporterName', 'createdAt', 'decidedBy'],
    detail: 'report',
    facts: [
      'state',
      'category',
      'text',
      'targetId',
      'reporterId',
      'createdAt',
      'decidedBy',
      'decidedAt',
      'decisionReason',
    ],
  })
  @Panel({ on: 'Account', ...ABOUT_PLAYER, tab: COMMUNITY_TAB })
  @Panel({ on: 'Account', ...BY_PLAYER, tab: COMMUNITY_TAB })
  @Panel({
    on: 'Character',
    ...ABOUT,
    by: 'targetId',
    title: ['Reports about this character', '针对该角色的举报'],
    tab: COMMUNITY_TAB,
  })
  @Panel({
    on: 'Character',
    ...ABOUT,
    by: 'reporterId',
    title: ['Reports by this character', '该角色提交的举报'],
    tab: COMMUNITY_TAB,
  })
  reports(@Args(() => ReportsArgs) args: ReportsArgs, @Ctx() { services, actor }: Context) {
    return listReports(services.db.client, actor, args);
  }

  @Query(() => ReportView, { nullable: true })
  @Requires('players.read')
  @Panel({ ...target, query: 'account', fields: FACTS, title: ['Reported player', '被举报玩家'] })
  @Panel({ ...reporter, query: 'account', fields: FACTS, title: ['Reporting player', '举报玩家'] })
  @Panel({ ...target, query: 'reports', ...ABOUT_PLAYER })
  @Panel({ ...target, query: 'sanctions', by: 'accountId' })
  @Panel({ ...target, query: 'staffNotes', by: 'accountId' })
  @Panel({ ...reporterTab, query: 'reports', ...BY_PLAYER })
  @Panel({ ...reporterTab, query: 'reports', ...ABOUT_PLAYER })
  @Panel({ ...reporterTab, query: 'sanctions', by: 'accountId' })
  @Panel({ ...reporterTab, query: 'staffNotes', by: 'accountId' })
  async report(@IdArg() id: string, @Ctx() { services, actor }: Context) {
    const report = await services.db.client.report.findUnique({ where: { id } });
    return report && reportFor(actor, report);
  }

  @Query(() => SanctionConnection, { description: 'Newest first. They are read from the audit log, and last as long.' })
  @Requires('players.read')
  @Label('Sanctions', '处罚记录')
  @Resource({ title: 'kind', columns: ['kind', 'reason', 'until', 'actorName', 'at'] })
  @Panel({ on: 'Account', by: 'accountId', tab: COMMUNITY_TAB })
  sanctions(@IdArg('accountId') id: string, @Args(() => PageArgs) page: PageArgs, @Ctx() { services, actor }: Context) {
    return listSanctions(services.db.client, actor, id, page);
  }
}
