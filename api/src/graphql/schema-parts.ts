import 'reflect-metadata';
import { makeExecutableSchema } from '@graphql-tools/schema';
import { getDocumentNodeFromSchema, type IResolvers } from '@graphql-tools/utils';
import {
  assertValidSchema,
  buildASTSchema,
  Kind,
  parse,
  visit,
  type DefinitionNode,
  type DirectiveNode,
  type EnumTypeDefinitionNode,
  type GraphQLSchema,
} from 'graphql';
import { buildSchemaSync, createResolversMap, getMetadataStorage, Query, Resolver, type ClassType } from 'type-graphql';
import type { Steps } from '../core/pace';
import type { Context } from './context';
import { enumValueDirectives } from './directives/decorators';
import { adminDirectives, contentDirectives, gameDirectives, sharedDirectives } from './directives/definitions';
import { guardSchema, type Api, type Door } from './directives/guard';
import { scalars } from './scalars';

/** A piece of a schema. Pieces from classes and pieces generated from collections meet in this form. */
export interface SchemaPart {
  definitions: readonly DefinitionNode[];
  resolvers: IResolvers<unknown, Context>;
}

export function parseDefinitions(sdl: string): readonly DefinitionNode[] {
  return sdl.trim() ? parse(sdl, { noLocation: true }).definitions : [];
}

export function nameOf(definition: DefinitionNode): string | undefined {
  return 'name' in definition ? definition.name?.value : undefined;
}

/** type-graphql builds no schema without a query. This one is taken out again. */
@Resolver()
class Placeholder {
  @Query(() => Boolean)
  _placeholder(): boolean {
    return true;
  }
}

function withValueDirectives(node: EnumTypeDefinitionNode): EnumTypeDefinitionNode {
  const values = node.values?.map((value) => {
    const sources = enumValueDirectives.get(`${node.name.value}.${value.name.value}`) ?? [];
    const [holder] = parseDefinitions(`scalar Holder ${sources.join(' ')}`);
    return holder?.kind === Kind.SCALAR_TYPE_DEFINITION ? { ...value, directives: holder.directives } : value;
  });
  return { ...node, values };
}

export function partFromClasses(resolverClasses: ClassType[], types: ClassType[] = []): SchemaPart {
  for (const objectType of getMetadataStorage().objectTypes) {
    // The storage is global and keeps the fields that an earlier build's resolvers added, even of a module now off.
    objectType.fields = undefined;
    // The default resolver is faster than type-graphql's, and calls a function-valued property only when asked.
    objectType.simpleResolvers = true;
  }
  // Parameter decorators run last to first, which would list every field's arguments backwards.
  getMetadataStorage().params.sort((a, b) => a.index - b.index);
  // The console's menu follows the order of the queries, which would otherwise be that of the imports.
  const rank = (target: unknown) => resolverClasses.findIndex((resolver) => resolver === target);
  getMetadataStorage().queries.sort((a, b) => rank(a.target) - rank(b.target));
  const schema = buildSchemaSync({
    resolvers: [Placeholder, ...resolverClasses],
    orphanedTypes: types,
    disableInferringDefaultValues: true,
    skipCheck: true,
    // Every subscription brings its own `subscribe`; type-graphql only insists that this exists.
    pubSub: { publish: () => undefined, subscribe: () => new ReadableStream() },
  });
  const definitions = getDocumentNodeFromSchema(schema).definitions.flatMap((node): DefinitionNode[] => {
    if (node.kind === Kind.SCHEMA_DEFINITION || node.kind === Kind.SCALAR_TYPE_DEFINITION) return [];
    if (node.kind === Kind.ENUM_TYPE_DEFINITION) return [withValueDirectives(node)];
    if (node.kind !== Kind.OBJECT_TYPE_DEFINITION) return [node];
    return [{ ...node, fields: node.fields?.filter(({ name }) => name.value !== '_placeholder') }];
  });
  return { definitions, resolvers: createResolversMap(schema) };
}

export const scalarDefinitions = Object.values(scalars)
  .map(({ name, description }) => `${JSON.stringify(description)} scalar ${name}`)
  .join('\n');

const CONSOLE_HINTS = new Set(['label', 'help', 'widget', 'reference']);

const DIRECTIVES: Record<Api, string> = {
  admin: sharedDirectives + contentDirectives + adminDirectives,
  game: sharedDirectives + gameDirectives,
};

export function* assembleSchema(door: Door, parts: SchemaPart[], assumeValidSDL = false): Steps<GraphQLSchema> {
  const own = parseDefinitions(DIRECTIVES[door.api] + scalarDefinitions);
  const known = new Set(['deprecated', ...own.map(nameOf)]);
  const definitions: DefinitionNode[] = [];
  // A class may serve both APIs, and the game's has no use for what only the console reads.
  const unknownHints = [...CONSOLE_HINTS].filter((name) => !known.has(name));
  const withoutHints = {
    Directive: ({ name }: DirectiveNode) => (unknownHints.includes(name.value) ? null : undefined),
  };
  for (const definition of [...own, ...parts.flatMap((part) => part.definitions)]) {
    definitions.push(unknownHints.length > 0 ? visit(definition, withoutHints) : definition);
    yield;
  }
  const typeDefs = buildASTSchema({ kind: Kind.DOCUMENT, definitions }, { assumeValidSDL });
  yield;
  const schema = makeExecutableSchema({
    typeDefs,
    resolvers: [...parts.map((part) => part.resolvers), scalars],
    updateResolversInPlace: true,
    resolverValidationOptions: { requireResolversToMatchSchema: 'ignore' },
  });
  yield;
  yield* guardSchema(schema, door);
  assertValidSchema(schema);
  return schema;
}
