import { changedFields, pickFields, SINGLETON_ID, type ContentModel, type StateSpec } from '../../../content';
import type { Command } from '../../../core/command';
import { readerOver } from '../../../core/database';
import { notFound, taken } from '../../../core/errors';
import { toJson, type JsonObject } from '../../../core/json';
import { say } from '../../../core/messages';
import { mapConnection, type PageArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { pageInMemory } from '../../../graphql/page-in-memory';
import { parseDefinitions, type SchemaPart } from '../../../graphql/schema-parts';
import { lockTargetAccount, notifyPlayer, releaseOfPlayer } from '../accounts';
import { adminStateSdl } from './admin-sdl';
import { toAdminView, valuesFor } from './admin-view';
import { editState, requireRevision, type StateEdit } from './edit-state';
import { asDeclared } from './fit';
import { StateTable } from './state-table';
import { stateRowsOf } from './stored-state';

/** Every argument that a generated field can have. The schema decides which of them each one gets. */
interface Arguments extends PageArgs {
  accountId: string;
  ids?: string[] | null;
  id?: string;
  revision?: number;
  input?: JsonObject;
}

async function readState(asked: Context, spec: StateSpec, { accountId, ids, ...page }: Arguments) {
  const context = { ...asked, release: await releaseOfPlayer(asked, accountId) };
  const reader = context.services.db.client;
  const stored = await readerOver(reader)(stateRowsOf(accountId, spec.plural));
  // A mistyped id must not read as a new player.
  if (stored.length === 0 && !(await reader.account.count({ where: { id: accountId } }))) {
    throw notFound('account', accountId);
  }
  if (spec.singleton)
    return toAdminView(
      context,
      spec,
      accountId,
      stored.find(({ id }) => id === SINGLETON_ID),
    );
  const wanted = ids && new Set(ids);
  const rows = pageInMemory(wanted ? stored.filter(({ id }) => wanted.has(id)) : stored, page, ({ id }) => [id]);
  return mapConnection(rows, (row) => toAdminView(context, spec, accountId, row));
}

/** Refuses in the terms that a dialog can show: at the id's field, or with the row as it is now. */
async function requireAsRead(command: Command, spec: StateSpec, accountId: string, edit: StateEdit): Promise<void> {
  const [id, revision, noun] = [edit.id ?? SINGLETON_ID, edit.revision ?? 0, spec.rowName];
  const row = await StateTable.of(command, accountId, spec).find(id);
  if (!spec.singleton && row && revision === 0) throw taken('input.id', say('stateRowExists', { noun, id }));
  if (!spec.singleton && !row && revision !== 0) throw notFound(noun, id);
  requireRevision(spec, id, revision, row, { current: valuesFor(spec, accountId, row) });
}

async function editAsStaff(command: Command, spec: StateSpec, accountId: string, edit: StateEdit) {
  await lockTargetAccount(command, accountId);
  await requireAsRead(command, spec, accountId, edit);
  const { before, after } = await editState(command, accountId, spec, edit, (path) => `input.${path}`);
  const old = before?.data ?? (spec.singleton ? asDeclared(spec, {}) : null);
  const names = changedFields(old, after?.data ?? null);
  command.describe({
    targetType: spec.name,
    targetId: edit.id ?? accountId,
    before: old && pickFields(old, names),
    after: after && pickFields(after.data, names),
  });
  notifyPlayer(command, accountId, { kind: 'STATE_CHANGED' });
  return after;
}

function mutationsOf(spec: StateSpec) {
  const mutation =
    (editOf: (args: Arguments) => StateEdit) => async (_source: unknown, args: Arguments, context: MutationContext) => {
      const row = await context.run((command) => editAsStaff(command, spec, args.accountId, editOf(args)));
      return row ? toAdminView(context, spec, args.accountId, row) : { id: args.id };
    };
  const valuesOf = ({ input }: Arguments) => toJson(input) as JsonObject;
  return Object.entries({
    [`create${spec.name}`]: mutation((args) => ({ id: args.input?.id as string, revision: 0, values: valuesOf(args) })),
    [`update${spec.name}`]: mutation((args) => ({ ...args, values: valuesOf(args) })),
    [`delete${spec.name}`]: mutation((args) => ({ ...args, values: null })),
  }).filter(([name]) => !spec.singleton || name.startsWith('update'));
}

/** For each type, the query of a panel on the player's page, and the mutations of its dialogs. */
export function adminStatePart(model: ContentModel): SchemaPart {
  const queries = model.states.map((spec) => {
    const resolve = (_source: unknown, args: Arguments, context: Context) => readState(context, spec, args);
    return [spec.plural, resolve] as const;
  });
  return {
    definitions: parseDefinitions(adminStateSdl(model)),
    resolvers: { Query: Object.fromEntries(queries), Mutation: Object.fromEntries(model.states.flatMap(mutationsOf)) },
  };
}
