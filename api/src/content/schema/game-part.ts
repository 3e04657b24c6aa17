import { print } from 'graphql';
import { arrivingInTurns } from '../../core/pace';
import type { Context } from '../../graphql/context';
import { parseDefinitions, type SchemaPart } from '../../graphql/schema-parts';
import type { ContentModel } from '../model/model';
import type { CollectionSpec, FieldSpec, Shape } from '../model/types';
import { localizedTextPart } from './localized-part';
import { descriptionOf, printDirectives, typeOf } from './sdl';

const isPublic = (field: FieldSpec) => !field.serverOnly;

function publicField(field: FieldSpec): string {
  const deprecation = printDirectives(field.node.directives?.filter(({ name }) => name.value === 'deprecated'));
  return `${descriptionOf(field)}${field.name}: ${typeOf(field, field.required && !field.concealedUnless)} ${deprecation}`;
}

export function publicType(shape: Shape): string {
  return `${descriptionOf(shape)}type ${shape.name} { ${shape.fields.filter(isPublic).map(publicField).join('\n')} }`;
}

function query({ name, plural, singleton }: CollectionSpec): string {
  return `extend type Query { ${plural}: ${singleton ? name : `[${name}!]`}! @public @published }`;
}

/** One typed query for each collection. A `@serverOnly` field is not in this schema at all. */
export function gameContentPart(model: ContentModel): SchemaPart {
  const nested = model
    .nestedTypes(isPublic)
    .map((type) => (type.kind === 'enum' ? print(type.node) : publicType(type)));
  const sdl = [...nested, ...model.publicCollections.map(publicType), ...model.publicCollections.map(query)].join('\n');
  const queries = model.publicCollections.map(({ plural, singleton }) => {
    const resolve = (_source: unknown, _args: unknown, { release }: Context) =>
      singleton ? release.publicRows(plural)[0] : arrivingInTurns(release.publicRows(plural));
    return [plural, resolve] as const;
  });
  const localized = localizedTextPart(model);
  return {
    definitions: parseDefinitions(sdl + localized.sdl),
    resolvers: { ...localized.resolvers, Query: Object.fromEntries(queries) },
  };
}
