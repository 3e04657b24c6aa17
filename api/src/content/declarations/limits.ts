import { Kind, type DefinitionNode, type FieldDefinitionNode, type TypeNode } from 'graphql';
import { say } from '../../core/messages';
import { readDirective } from '../../graphql/directives/read';
import { nameOf } from '../../graphql/schema-parts';
import { mistakeAt } from '../model/mistake';

/** For what the console declares. Every process builds schemas from it while it serves players. */
export const DECLARATION_LIMITS = {
  declarations: 200,
  /** Characters of one declaration, and of all. */
  length: 50_000,
  totalLength: 400_000,
  tables: 100,
  /** A nested type's fields count each time that it is used. */
  fieldsPerTable: 200,
  /** Fields and enum values, in all declarations. */
  fields: 2000,
  /** Levels of nested types. */
  depth: 5,
} as const;

const fieldsOf = (node: DefinitionNode): readonly FieldDefinitionNode[] =>
  node.kind === Kind.OBJECT_TYPE_DEFINITION || node.kind === Kind.OBJECT_TYPE_EXTENSION ? (node.fields ?? []) : [];

export const typeNameOf = (type: TypeNode): string =>
  type.kind === Kind.NAMED_TYPE ? type.name.value : typeNameOf(type.type);

export const isTable = (node: DefinitionNode): boolean =>
  node.kind === Kind.OBJECT_TYPE_DEFINITION && readDirective(node, 'collection') !== undefined;

/** Before any type is read, since nested types multiply. */
function checkSizes(others: readonly DefinitionNode[], declared: readonly DefinitionNode[]): void {
  const fieldsByType = new Map<string | undefined, FieldDefinitionNode[]>();
  for (const node of [...others, ...declared]) {
    fieldsByType.set(nameOf(node), [...(fieldsByType.get(nameOf(node)) ?? []), ...fieldsOf(node)]);
  }
  const known = new Map<string | undefined, { fields: number; depth: number }>();
  function sizeOf(name: string | undefined, level: number) {
    let size = known.get(name);
    if (size) return size;
    // A type that contains itself is reported when it is read.
    known.set(name, (size = { fields: 0, depth: 0 }));
    if (level > DECLARATION_LIMITS.depth + 1) return { fields: 0, depth: level };
    const inner = (fieldsByType.get(name) ?? []).map(({ type }) => sizeOf(typeNameOf(type), level + 1));
    size.fields = inner.reduce((sum, { fields }) => sum + Math.max(fields, 1), 0);
    size.depth = inner.reduce((most, { depth }) => Math.max(most, depth + 1), 0);
    return size;
  }
  for (const node of declared) {
    const [name, { fieldsPerTable, depth }] = [nameOf(node), DECLARATION_LIMITS];
    const size = sizeOf(name, 0);
    if (size.depth > depth + 1) throw mistakeAt(node, say('nestedTooDeep', { name, limit: depth }));
    if (size.fields > fieldsPerTable) {
      throw mistakeAt(node, say('tooManyFieldsInTable', { name, count: size.fields, limit: fieldsPerTable }));
    }
  }
}

/** Blames the first that is beyond a limit. */
export function checkLimits(others: readonly DefinitionNode[], declared: readonly DefinitionNode[]): void {
  const { tables, fields } = DECLARATION_LIMITS;
  const table = declared.filter(isTable)[tables];
  if (table) throw mistakeAt(table, say('tooManyTables', { limit: tables }));
  checkSizes(others, declared);
  const members = declared.flatMap((node) => [
    ...fieldsOf(node),
    ...(node.kind === Kind.ENUM_TYPE_DEFINITION ? (node.values ?? []) : []),
  ]);
  if (members[fields]) throw mistakeAt(members[fields], say('tooManyFields', { limit: fields }));
}
