import type { DefinitionNode } from 'graphql';
import type { Command } from '../../core/command';
import { toJson, type JsonObject } from '../../core/json';
import type { Steps } from '../../core/pace';
import { lowerFirst, upperFirst } from '../../core/text';
import type { Context, MutationContext } from '../../graphql/context';
import { parseDefinitions, type SchemaPart } from '../../graphql/schema-parts';
import { createRow } from '../draft/create-row';
import { deleteRows } from '../draft/delete-rows';
import { toDraftRows } from '../draft/draft-rows';
import { duplicateRow } from '../draft/duplicate-row';
import { listRows, type ListArguments } from '../draft/list-rows';
import { restoreRow } from '../draft/restore-row';
import { updateRow } from '../draft/update-row';
import type { ContentModel } from '../model/model';
import { SINGLETON_ID, type CollectionSpec } from '../model/types';
import { collectionSdl, sharedContentSdl } from './admin-sdl';

/** Every argument that a generated mutation can have. The schema decides which of them each one gets. */
interface MutationArguments {
  id: string;
  revision: number;
  toRevision: number;
  input: JsonObject;
  newId?: string | null;
  rows: { id: string; revision: number }[];
}

function mutation(work: (command: Command, args: MutationArguments) => Promise<unknown>) {
  return (_source: unknown, args: Partial<MutationArguments>, { run }: MutationContext) => {
    const plain = { ...args, id: args.id ?? SINGLETON_ID, input: toJson(args.input) };
    return run((command) => work(command, plain as MutationArguments));
  };
}

function queriesOf(collection: CollectionSpec) {
  const one = async (_source: unknown, { id = SINGLETON_ID }: { id?: string }, { content, services }: Context) => {
    const draft = await content.draft();
    const row = draft.content.served(collection.plural).table.get(id);
    return row && (await toDraftRows(services.db.client, draft, collection, [row]))[0];
  };
  const list = async (_source: unknown, args: ListArguments, { content, services }: Context) =>
    listRows(services.db.client, await content.draft(), collection, args);
  return collection.singleton
    ? { [collection.plural]: one }
    : { [collection.plural]: list, [lowerFirst(collection.name)]: one };
}

function mutationsOf(collection: CollectionSpec) {
  const { name, plural, singleton } = collection;
  const editing = {
    [`update${name}`]: mutation((command, args) => updateRow(command, collection, args)),
    [`restore${name}`]: mutation((command, args) => restoreRow(command, collection, args)),
  };
  if (singleton) return editing;
  return {
    ...editing,
    [`create${name}`]: mutation((command, { input }) => createRow(command, collection, input)),
    [`duplicate${name}`]: mutation((command, { id, newId }) => duplicateRow(command, collection, id, newId ?? null)),
    [`delete${name}`]: mutation(async (command, target) => (await deleteRows(command, collection, [target]))[0]),
    [`delete${upperFirst(plural)}`]: mutation((command, { rows }) => deleteRows(command, collection, rows)),
  };
}

async function rowSource(_source: unknown, args: { collection: string; id: string }, { content }: Context) {
  return (await content.draft()).content.served(args.collection).sources.get(args.id);
}

const parsed = new WeakMap<CollectionSpec, readonly DefinitionNode[]>();

/** The admin API's queries and mutations for every collection. */
export function* adminContentPart(model: ContentModel): Steps<SchemaPart> {
  const definitions = [...parseDefinitions(sharedContentSdl(model))];
  for (const collection of model.collections) {
    const own = parsed.get(collection) ?? parseDefinitions(collectionSdl(collection));
    parsed.set(collection, own);
    definitions.push(...own);
    yield;
  }
  const merged = (resolversOf: (collection: CollectionSpec) => object) =>
    Object.fromEntries(model.collections.flatMap((collection) => Object.entries(resolversOf(collection))));
  return {
    definitions,
    resolvers: { Query: { ...merged(queriesOf), rowSource }, Mutation: merged(mutationsOf) },
  };
}
