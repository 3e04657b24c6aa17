import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import type { Context } from '../../../graphql/context';
import { Help, Label, Requires, Resource } from '../../../graphql/directives/decorators';
import { findAuditEntry, listAuditLog } from './read-audit-log';
import { AuditLogArgs, AuditLogConnection, AuditLogView } from './types';

@Resolver()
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
    title: 'action',
    columns: ['at', 'actorName', 'action', 'targetId', 'reason', 'outcome'],
    detail: 'auditLog',
  })
  auditLogs(@Args(() => AuditLogArgs) args: AuditLogArgs, @Ctx() { services, actor }: Context) {
    return listAuditLog(services.db.client, actor, args);
  }

  @Query(() => AuditLogView, { nullable: true })
  @Requires('audit.read')
  auditLog(@IdArg() id: string, @Ctx() { services, actor }: Context) {
    return findAuditEntry(services.db.client, actor, id);
  }
}
