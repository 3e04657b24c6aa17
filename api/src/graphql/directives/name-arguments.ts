import { getNamedType, isInputObjectType, isObjectType, type GraphQLType } from 'graphql';
import { InvalidArguments, nameOfPath } from '../../core/errors';
import type { Words } from '../../core/messages';
import { readDirective, type Annotated } from './read';

type Parts = Record<string, { type: GraphQLType; astNode?: Annotated | null } | undefined>;

interface Operation {
  type: GraphQLType;
  args?: Parts;
}

function partsOf(type: GraphQLType | undefined): Parts {
  const named = getNamedType(type);
  return isInputObjectType(named) || isObjectType(named) ? named.getFields() : {};
}

/** By the argument's own label, or else by that of the result's field, which a collection's `input` mirrors. */
export function nameOfArgument({ type, args = {} }: Operation, path: string): Words {
  let levels: Parts[] = [args, { input: { type } }];
  return nameOfPath(path, (name) => {
    const parts = levels.map((level) => level[name]);
    levels = parts.map((part) => partsOf(part?.type));
    return parts.map((part) => readDirective(part?.astNode, 'label')?.zh).find(Boolean);
  });
}

export async function namingArguments(operation: Operation, resolve: () => unknown): Promise<unknown> {
  try {
    return await resolve();
  } catch (error) {
    if (!(error instanceof InvalidArguments)) throw error;
    throw new InvalidArguments(error.problems, (path) => nameOfArgument(operation, path));
  }
}
