import type { GraphQLResolveInfo } from 'graphql';
import { Args, Ctx, FieldResolver, Info, Query, Resolver, Root } from 'type-graphql';
import { languageOf } from '../../../core/messages';
import { IdArg } from '../../../graphql/arguments';
import type { Context } from '../../../graphql/context';
import { Help, Label, Panel, Requires, Resource } from '../../../graphql/directives/decorators';
import { nameOfAction } from './action-names';
import { findAuditEntry, listAuditLog } from './read-audit-log';
import { AuditLogArgs, AuditLogConnection, AuditLogView } from './types';

@Resolver(() => AuditLogView)
export class AuditResolver {
  @Query(() => AuditLogConnection, { description: 'Newest first.' })
  @Requires('audit.read')
  @Label('Audit log', '审计日志')
  @Help(
    'Every change and sign-in by staff, including those that were refused.',
    '成员的每一次修改和登录，包括被拒绝的操作。',
  )
  @Resource({
    group: 'team',
    icon: 'scroll-text',
    title: 'actionName',
    columns: ['at', 'actorName', 'actionName', 'targetId', 'reason', 'outcome'],
    detail: 'auditLog',
    facts: [
      ...['at', 'actorName', 'actorKind', 'actorId', 'address', 'accountId', 'targetId', 'outcome', 'errorMessage'],
      ...['errorCode', 'reason', 'acceptedWarnings', 'action', 'arguments', 'before', 'after'],
    ],
  })
  @Panel({ on: 'Account', by: 'accountId', tab: ['Audit log', '审计日志'], pageSize: 20 })
  auditLogs(
    @Args(() => AuditLogArgs) args: AuditLogArgs,
    @Ctx() context: Context,
    @Info() { schema }: GraphQLResolveInfo,
  ) {
    return listAuditLog(context, schema, args);
  }

  @FieldResolver(() => String, { description: "What people call the action, in the caller's language." })
  @Label('Action', '操作')
  actionName(@Root() { action }: AuditLogView, @Ctx() { caller }: Context, @Info() { schema }: GraphQLResolveInfo) {
    return nameOfAction(schema, action)[languageOf(caller.header('accept-language'))];
  }

  @Query(() => AuditLogView, { nullable: true })
  @Requires('audit.read')
  auditLog(@IdArg() id: string, @Ctx() { services, actor }: Context) {
    return findAuditEntry(services.db.client, actor, id);
  }
}
