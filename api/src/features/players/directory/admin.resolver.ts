import { Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context, MutationContext } from '../../../graphql/context';
import { Label, Requires, Resource } from '../../../graphql/directives/decorators';
import { AccountConnection, AccountView } from '../accounts';
import { CharacterConnection } from '../characters';
import { exportAccounts, exportCharacters } from './export-list';
import { characterNamesOf, listAccounts } from './list-accounts';
import { listCharacters } from './list-characters';
import { AccountsArgs, CharactersArgs, ExportAccountsArgs, ExportCharactersArgs, ListExport } from './types';

@Resolver(() => AccountView)
export class DirectoryResolver {
  @Query(() => AccountConnection, {
    description:
      'Exact matches, then newest first. `search` takes the start of an id or support code, or any part of a ' +
      "username, a character's name or, with personal.read, an email address.",
  })
  @Requires('players.read')
  @Label('Players', '玩家')
  @Resource({
    group: 'players',
    icon: 'users',
    title: 'displayName',
    columns: ['displayName', 'supportCode', 'characterNames', 'email', 'state', 'online', 'lastSeenAt', 'createdAt'],
    detail: 'account',
  })
  accounts(@Args(() => AccountsArgs) args: AccountsArgs, @Ctx() { services: { db, clock }, actor }: Context) {
    return listAccounts((work) => db.transaction(work), args, actor, clock.now());
  }

  @FieldResolver(() => [String], { description: 'Of the characters that are not deleted, oldest first.' })
  @Label('Characters', '角色')
  characterNames(@Root() account: AccountView, @Ctx() { services }: Context) {
    return characterNamesOf(services.db.client, account.id);
  }

  @Query(() => CharacterConnection, {
    description: 'Newest first. `search` takes any part of a name, or the start of an id.',
  })
  @Requires('players.read')
  @Label('Characters', '角色')
  @Resource({
    group: 'players',
    icon: 'swords',
    title: 'name',
    columns: ['name', 'accountId', 'classId', 'genderId', 'level', 'updatedAt', 'createdAt'],
    detail: 'character',
  })
  characters(@Args(() => CharactersArgs) args: CharactersArgs, @Ctx() { services: { db, clock } }: Context) {
    return listCharacters((work) => db.transaction(work), args, clock.now());
  }

  @Mutation(() => ListExport, { description: 'The rows of `accounts` as CSV. A mutation, so that it is audited.' })
  @Requires('players.manage')
  @Label('Export players', '导出玩家列表')
  exportAccounts(@Args(() => ExportAccountsArgs) args: ExportAccountsArgs, @Ctx() { run }: MutationContext) {
    return run((command) => exportAccounts(command, args));
  }

  @Mutation(() => ListExport, { description: 'The rows of `characters` as CSV. A mutation, so that it is audited.' })
  @Requires('players.manage')
  @Label('Export characters', '导出角色列表')
  exportCharacters(@Args(() => ExportCharactersArgs) args: ExportCharactersArgs, @Ctx() { run }: MutationContext) {
    return run((command) => exportCharacters(command, args));
  }
}
