import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg, ReasonArg } from '../../../graphql/arguments';
import { SearchArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Requires, Resource } from '../../../graphql/directives/decorators';
import { findApiKey, listApiKeys } from './read-keys';
import { ApiKeyConnection, ApiKeyView, CreateApiKeyInput, NewApiKey } from './types';
import { createApiKey, revokeApiKey } from './write-keys';

@Resolver()
export class ApiKeyResolver {
  @Query(() => ApiKeyConnection, { description: 'Newest first.' })
  @Requires('team.manage')
  @Label('API keys', 'API 密钥')
  @Help(
    'Credentials for scripts and your own game server. Never put one in a game client.',
    '供脚本和自有游戏服务器使用的凭据。切勿放入游戏客户端。',
  )
  @Resource({
    group: 'team',
    icon: 'key-round',
    title: 'name',
    columns: ['name', 'prefix', 'status', 'permissions', 'createdBy', 'lastUsedAt'],
    detail: 'apiKey',
  })
  apiKeys(@Args(() => SearchArgs) args: SearchArgs, @Ctx() { services }: Context) {
    return listApiKeys(services, args);
  }

  @Query(() => ApiKeyView, { nullable: true })
  @Requires('team.manage')
  apiKey(@IdArg() id: string, @Ctx() { services }: Context) {
    return findApiKey(services, id);
  }

  @Mutation(() => NewApiKey)
  @Requires('team.manage')
  @Label('Create API key', '新建 API 密钥')
  @Action({ on: 'ApiKey', icon: 'plus' })
  createApiKey(@Arg('input', () => CreateApiKeyInput) input: CreateApiKeyInput, @Ctx() { run }: MutationContext) {
    return run((command) => createApiKey(command, input));
  }

  @Mutation(() => ApiKeyView)
  @Requires('team.manage')
  @Label('Revoke API key', '吊销 API 密钥')
  @Help(
    'Whatever uses this key is refused from its next request. This cannot be undone.',
    '使用此密钥的程序将从下一次请求起被拒绝。此操作无法撤销。',
  )
  @Action({ on: 'ApiKey', target: 'id', when: '!revokedAt', danger: true, icon: 'ban' })
  revokeApiKey(@IdArg() id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => revokeApiKey(command, id));
  }
}
