import { print } from 'graphql';
import type { JsonObject } from '../../core/json';
import { arrivingInTurns } from '../../core/pace';
import type { Context } from '../../graphql/context';
import { parseDefinitions, type SchemaPart } from '../../graphql/schema-parts';
import { localize, LOCALIZED_TEXT } from '../model/localized-text';
import type { ContentModel } from '../model/model';
import type { CollectionSpec, FieldSpec, Shape } from '../model/types';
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

/** The language is an argument and not a header, so that one query has one answer and can be cached. */
function localizedTextPart(model: ContentModel): { sdl: string; resolvers: SchemaPart['resolvers'] } {
  const shape = model.nestedTypes(isPublic).find(({ name }) => name === LOCALIZED_TEXT);
  if (shape?.kind !== 'object') return { sdl: '', resolvers: {} };
  const languages = shape.fields.map(({ name }) => name);
  const text = (value: JsonObject, { locale }: { locale?: string | null }) => localize(value, languages, locale ?? '');
  return {
    sdl: `extend type ${LOCALIZED_TEXT} { "In this language, or else the fallback." text(locale: String): String }`,
    resolvers: { [LOCALIZED_TEXT]: { text } },
  };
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
