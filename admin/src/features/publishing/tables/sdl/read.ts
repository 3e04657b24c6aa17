import {
  GraphQLError,
  Kind,
  parse,
  valueFromASTUntyped,
  type ConstDirectiveNode,
  type DocumentNode,
  type EnumTypeDefinitionNode,
  type FieldDefinitionNode,
  type NamedTypeNode,
  type NameNode,
  type ObjectTypeDefinitionNode,
  type ObjectTypeExtensionNode,
  type TypeNode,
  type ASTNode,
} from 'graphql';
import type { Row } from '../../../../fields';
import { asList, asText } from '../../../../fields/values';

export type TypeNodeWithFields = ObjectTypeDefinitionNode | ObjectTypeExtensionNode;
export type Definition = TypeNodeWithFields | EnumTypeDefinitionNode;

/** A type, field or enum value. */
export type Annotated = ASTNode & { name: NameNode; directives?: readonly ConstDirectiveNode[] };

/** A declaration's text, and what stands where in it. The text is the only state, so that no edit loses any of it. */
export interface Design {
  sdl: string;
  document: DocumentNode;
  types: TypeNodeWithFields[];
  enums: EnumTypeDefinitionNode[];
}

export interface SyntaxMistake {
  line: number;
  message: string;
}

export function readDesign(sdl: string): Design | SyntaxMistake {
  try {
    const document: DocumentNode = /^\s*[^#\s]/m.test(sdl) ? parse(sdl) : { kind: Kind.DOCUMENT, definitions: [] };
    const { definitions } = document;
    return {
      sdl,
      document,
      types: definitions.filter(
        (node) => node.kind === Kind.OBJECT_TYPE_DEFINITION || node.kind === Kind.OBJECT_TYPE_EXTENSION,
      ),
      enums: definitions.filter((node) => node.kind === Kind.ENUM_TYPE_DEFINITION),
    };
  } catch (error) {
    if (error instanceof GraphQLError)
      return { line: error.locations?.[0]?.line ?? 1, message: error.message.replace(/^Syntax Error: /, '') };
    throw error;
  }
}

export function designOf(sdl: string | null | undefined): Design | undefined {
  const design = readDesign(sdl ?? '');
  return 'document' in design ? design : undefined;
}

export const findDirective = (node: Annotated, name: string): ConstDirectiveNode | undefined =>
  node.directives?.find((directive) => directive.name.value === name);

/** Empty when the directive is absent. */
export function argumentsOf(node: Annotated, name: string): Row {
  const given = findDirective(node, name)?.arguments ?? [];
  return Object.fromEntries(given.map((argument) => [argument.name.value, valueFromASTUntyped(argument.value)]));
}

/** GraphQL lets one value stand for a list of it. */
export const namesIn = (value: unknown): string[] => (typeof value === 'string' ? [value] : asList(value).map(asText));

export const nameOf = (node: { name: NameNode }): string => node.name.value;
export const fieldsOf = (type: TypeNodeWithFields): readonly FieldDefinitionNode[] => type.fields ?? [];
export const isExtension = (type: Definition): boolean => type.kind === Kind.OBJECT_TYPE_EXTENSION;
export const isTable = (type: Definition): boolean => findDirective(type, 'collection') !== undefined;
export const pluralOf = (type: Definition): string => asText(argumentsOf(type, 'collection').plural);
export const namedType = (type: TypeNode): NamedTypeNode =>
  type.kind === Kind.NAMED_TYPE ? type : namedType(type.type);

export function shapeOf({ type }: FieldDefinitionNode): { typeName: string; list: boolean; required: boolean } {
  const required = type.kind === Kind.NON_NULL_TYPE;
  return { typeName: nameOf(namedType(type)), list: (required ? type.type : type).kind === Kind.LIST_TYPE, required };
}

/** The enum or nested type of this name, if this declaration has it. */
export const definitionNamed = ({ types, enums }: Design, name: string): Definition | undefined =>
  [...types, ...enums].find((node) => nameOf(node) === name && !isExtension(node) && !isTable(node));

export const usersOf = ({ types }: Design, name: string): FieldDefinitionNode[] =>
  types.flatMap(fieldsOf).filter((field) => shapeOf(field).typeName === name);

/** The saved node that this one is, under its present name or a former one. */
export function savedAs<Node extends Annotated>(node: Annotated, saved: readonly Node[]): Node | undefined {
  const former = namesIn(argumentsOf(node, 'renamed').from);
  return saved.find((each) => nameOf(each) === nameOf(node)) ?? saved.find((each) => former.includes(nameOf(each)));
}

export const savedType = (type: TypeNodeWithFields, saved?: Design): TypeNodeWithFields | undefined =>
  savedAs(type, saved?.types.filter(({ kind }) => kind === type.kind) ?? []);

export const holdsLine = ({ loc }: ASTNode, line: number | null | undefined): boolean =>
  Boolean(loc && line && loc.startToken.line <= line && line <= loc.endToken.line);
