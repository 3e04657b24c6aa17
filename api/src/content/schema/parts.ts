import { Kind, type DefinitionNode } from 'graphql';
import type { ClassType } from 'type-graphql';
import { say } from '../../core/messages';
import type { Steps } from '../../core/pace';
import { NumberRange, PageInfo, TimeRange } from '../../graphql/connection';
import type { Door } from '../../graphql/directives/guard';
import { nameOf, partFromClasses, type SchemaPart } from '../../graphql/schema-parts';
import { NameClash } from '../model/mistake';
import type { ContentModel } from '../model/model';
import { keptPart } from '../promises/kept-part';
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

/** The studio's type that a clashing name comes from. The console's go first, since all was well without them. */
function culpritOf(coordinate: string, model: ContentModel) {
  const fixed = new Set(model === model.base ? [] : model.base.studioNames.map(({ name }) => name));
  const likeness = (type: { name: string; plural?: string }) => {
    if (type.name === coordinate) return Infinity;
    const names = [type.name, type.plural ?? ''].filter((name) =>
      coordinate.toLowerCase().includes(name.toLowerCase()),
    );
    return Math.max(0, ...names.map(({ length }) => length));
  };
  const suspects = model.studioNames.filter((type) => !fixed.has(type.name) && likeness(type) > 0);
  return suspects.sort((a, b) => likeness(b) - likeness(a))[0];
}

/** Merging would join two types of one name in silence. */
function refuseClashes(parts: SchemaPart[], model: ContentModel): void {
  const seen = new Set<string>();
  for (const coordinate of parts.flatMap((part) => part.definitions.flatMap(coordinatesOf))) {
    if (seen.has(coordinate)) {
      const { name = coordinate, node } = culpritOf(coordinate, model) ?? {};
      throw new NameClash(name, node, say('clashesWithBuiltIn', { name, coordinate }));
    }
    seen.add(coordinate);
  }
}

/** All of one API's schema that is the same for every model. */
export interface ApiPlan {
  door: Door;
  written: SchemaPart;
  added: (model: ContentModel) => SchemaPart[];
}

export function planApi(door: Door, resolvers: ClassType[], enums: OpenEnums, added: ApiPlan['added']): ApiPlan {
  const written = partFromClasses(resolvers, door.api === 'admin' ? [PageInfo, NumberRange, TimeRange] : []);
  return { door, written: fillOpenEnums(written, enums), added };
}

/** Its hand-written resolvers, what the collections generate, and what features add. Throws when two names clash. */
export function* partsOf({ door, written, added }: ApiPlan, model: ContentModel): Steps<SchemaPart[]> {
  const generated = door.api === 'admin' ? yield* adminContentPart(model) : gameContentPart(model);
  yield;

  // A resolver may name a built-in content class, and then gets the type as this API generates it.
  // It may also declare the input of a nested type, such as RewardInput, in order to put directives on it.
  const builtIn = [...model.collections, ...model.nestedTypes(() => true)].filter(({ node }) => !node.loc);
  const generatedNames = new Set(generated.definitions.map(nameOf));
  const contentTypes = new Set(builtIn.map(({ name }) => name).filter((name) => generatedNames.has(name)));
  const declaredInputs = written.definitions
    .filter(({ kind }) => kind === Kind.INPUT_OBJECT_TYPE_DEFINITION)
    .map(nameOf)
    .filter((name) => builtIn.some((type) => `${type.name}Input` === name));

  const parts = [without(written, contentTypes), without(generated, new Set(declaredInputs)), ...added(model)];
  refuseClashes(parts, model);
  if (!model.promises) return parts;
  return [
    ...parts,
    keptPart(model.promises, new Set(parts.flatMap((part) => part.definitions.flatMap(coordinatesOf)))),
  ];
}
