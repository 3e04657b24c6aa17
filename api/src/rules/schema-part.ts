import { isEnumType, isInputObjectType, isObjectType, Kind, type DefinitionNode, type GraphQLNamedType } from 'graphql';
import { OPERATION_KINDS, publicType, type ContentModel } from '../content';
import { parseDefinitions, type SchemaPart } from '../graphql/schema-parts';
import { resolverOf } from './run/run-operation';

function definitionsOf(type: GraphQLNamedType, model: ContentModel): readonly DefinitionNode[] {
  const shape = model.declaredTypes.find(({ name }) => name === type.name);
  if (shape?.kind === 'object') return parseDefinitions(publicType(shape));
  if (!isObjectType(type) && !isInputObjectType(type) && !isEnumType(type)) return [];
  return type.astNode ? [type.astNode, ...type.extensionASTNodes] : [];
}

/** The studio's operations, with those of their types that neither content nor state has brought to the game API. */
export function operationsPart(model: ContentModel): SchemaPart {
  const served = [...model.collections, ...model.states, ...model.nestedTypes(({ serverOnly }) => !serverOnly)];
  const types = [...new Set(model.operations.flatMap((operation) => operation.types))];
  const missing = types.filter((type) => !served.some(({ name }) => name === type.name));
  const roots = model.operations.map(({ kind, field: { astNode } }): DefinitionNode => {
    return {
      kind: Kind.OBJECT_TYPE_EXTENSION,
      name: { kind: Kind.NAME, value: kind },
      fields: astNode ? [astNode] : [],
    };
  });
  const resolvers = OPERATION_KINDS.map((kind) => {
    const operations = model.operations.filter((operation) => operation.kind === kind);
    return [kind, Object.fromEntries(operations.map((each) => [each.name, resolverOf(each, model)]))] as const;
  });
  return {
    definitions: [...missing.flatMap((type) => definitionsOf(type, model)), ...roots],
    resolvers: Object.fromEntries(resolvers),
  };
}
