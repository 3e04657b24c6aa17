import type { GraphQLResolveInfo } from 'graphql';
import { Args, Ctx, FieldResolver, Info, Query, Resolver, Root } from 'type-graphql';
import type { Actor } from '../../../core/actor';
import { languageOf, type Words } from '../../../core/messages';
import { IdArg } from '../../../graphql/arguments';
import type { Context } from '../../../graphql/context';
import { Help, Label, Panel, Requires, Resource } from '../../../graphql/directives/decorators';
import { nameOfAction } from './action-names';
import { findAuditEntry, listAuditLog } from './read-audit-log';
import { AuditLogArgs, AuditLogConnection, AuditLogView } from './types';

const ACTOR_KINDS: Partial<Record<string, Words>> = {
  STAFF: { en: 'Member', zh: '成员' },
  API_KEY: { en: 'API key', zh: 'API 密钥' },
  PLAYER: { en: 'Player', zh: '玩家' },
  SYSTEM: { en: 'System', zh: '系统' },
  ANONYMOUS: { en: 'Not signed in', zh: '未登录' },
} satisfies Record<Actor['kind'], Words>;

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
      ...['at', 'actorName', 'actorKindName', 'actorId', 'address', 'accountId', 'targetId', 'outcome', 'errorMessage'],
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

  @FieldResolver(() => String, { description: "`actorKind` in the caller's language." })
  @Label('Kind of actor', '操作者类型')
  actorKindName(@Root() { actorKind }: AuditLogView, @Ctx() { caller }: Context) {
    return ACTOR_KINDS[actorKind]?.[languageOf(caller.header('accept-language'))] ?? actorKind;
  }

  @Query(() => AuditLogView, { nullable: true })
  @Requires('audit.read')
  auditLog(@IdArg() id: string, @Ctx() { services, actor }: Context) {
    return findAuditEntry(services.db.client, actor, id);
  }
}
