import { Kind, type DefinitionNode, type GraphQLSchema } from 'graphql';
import type { ClassType } from 'type-graphql';
import { NumberRange, PageInfo, TimeRange } from '../../graphql/connection';
import type { Door } from '../../graphql/directives/guard';
import { assembleSchema, nameOf, partFromClasses, type SchemaPart } from '../../graphql/schema-parts';
import { NameClash } from '../model/mistake';
import type { ContentModel } from '../model/model';
import { adminContentPart } from './admin-part';
import { gameContentPart } from './game-part';
import { fillOpenEnums, type OpenEnums } from './open-enums';

const ROOT_TYPES = ['Query', 'Mutation'];

/** Types by name, and root fields as "Query.name". */
function coordinatesOf(definition: DefinitionNode): string[] {
  const name = nameOf(definition) ?? '';
  if (definition.kind === Kind.OBJECT_TYPE_EXTENSION && !ROOT_TYPES.includes(name)) return [];
  if (!ROOT_TYPES.includes(name) || !('fields' in definition)) return [name];
  return (definition.fields ?? []).map((field) => `${name}.${field.name.value}`);
}

function without(part: SchemaPart, names: Set<string | undefined>): SchemaPart {
  return { ...part, definitions: part.definitions.filter((definition) => !names.has(nameOf(definition))) };
}

/** Merging would join two types of one name in silence. */
function refuseClashes(parts: SchemaPart[], model: ContentModel): void {
  const seen = new Set<string>();
  for (const coordinate of parts.flatMap((part) => part.definitions.flatMap(coordinatesOf))) {
    if (seen.has(coordinate)) {
      const culprit =
        model.studioNames.find(({ name }) => name === coordinate) ??
        model.declaredTypes.find(
          (type) =>
            type.node.loc &&
            [type.name, 'plural' in type ? String(type.plural) : type.name].some((name) =>
              coordinate.toLowerCase().includes(name.toLowerCase()),
            ),
        );
      throw new NameClash(
        culprit?.name ?? coordinate,
        culprit?.node,
        `${culprit?.name ?? 'A collection'} clashes with the built-in ${coordinate}. Rename yours.`,
      );
    }
    seen.add(coordinate);
  }
}

/** One API's schema: its hand-written resolvers, what the collections generate, and what features add. */
export function buildSchema(
  door: Door,
  resolvers: ClassType[],
  model: ContentModel,
  enums: OpenEnums,
  added: SchemaPart[] = [],
): GraphQLSchema {
  const { api } = door;
  const written = partFromClasses(resolvers, api === 'admin' ? [PageInfo, NumberRange, TimeRange] : []);
  const generated = api === 'admin' ? adminContentPart(model) : gameContentPart(model);

  // A resolver may name a built-in content class, and then gets the type as this API generates it.
  // It may also declare the input of a nested type, such as RewardInput, in order to put directives on it.
  const builtIn = [...model.collections, ...model.nestedTypes(() => true)].filter(({ node }) => !node.loc);
  const generatedNames = new Set(generated.definitions.map(nameOf));
  const contentTypes = new Set(builtIn.map(({ name }) => name).filter((name) => generatedNames.has(name)));
  const declaredInputs = written.definitions
    .filter(({ kind }) => kind === Kind.INPUT_OBJECT_TYPE_DEFINITION)
    .map(nameOf)
    .filter((name) => builtIn.some((type) => `${type.name}Input` === name));

  const parts = [
    fillOpenEnums(without(written, contentTypes), enums),
    without(generated, new Set(declaredInputs)),
    ...added,
  ];
  refuseClashes(parts, model);
  return assembleSchema(door, parts);
}
