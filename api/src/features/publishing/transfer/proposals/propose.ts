import { parse } from 'node:path';
import type { GraphQLSchema } from 'graphql';
import { Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import type { Context } from '../../../../graphql/context';
import { builtInNames, inferFromFile, type InferredTable, type KnownTable } from '../../../../tables';
import { readOptions } from '../import-files';
import { collectionNames } from '../sheets/targets';
import type { FieldArgs, TablesArgs } from './types';

/** With those of modules that are off, so that a new table never keeps one from being switched on. */
function takenNames(schema: GraphQLSchema): Set<string> {
  const roots = [schema.getQueryType(), schema.getMutationType()].flatMap((root) =>
    Object.keys(root?.getFields() ?? {}),
  );
  return new Set([...builtInNames(), ...Object.keys(schema.getTypeMap()), ...roots]);
}

export async function propose(
  { services, content: store }: Context,
  schema: GraphQLSchema,
  args: TablesArgs | FieldArgs,
): Promise<InferredTable[]> {
  const file = await services.db.client.importFile.findUnique({ where: { id: args.fileId } });
  if (!file) throw new Refusal('NOT_FOUND', say('uploadGone'));
  const { content } = await store.draft();
  const { model } = content;
  const existing = model.collections
    .filter(({ singleton }) => !singleton)
    .map((collection): KnownTable => {
      const rows = content.served(collection.plural).table.values();
      return { type: collection.name, names: collectionNames(collection), ids: new Set(rows.map(({ id }) => id)) };
    });

  function fieldOf({ collection, column }: FieldArgs) {
    const { name, fields } = model.get(collection);
    return { column, type: name, fieldNames: fields.map((field) => field.name) };
  }
  return inferFromFile(Buffer.from(file.bytes), readOptions(model, file.name, args.encoding ?? undefined), {
    ...('sheets' in args ? { sheets: args.sheets } : { sheets: [args.sheet], field: fieldOf(args) }),
    fileName: parse(file.name).name,
    taken: takenNames(schema),
    existing,
  });
}
