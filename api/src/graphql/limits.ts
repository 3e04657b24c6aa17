import {
  getNamedType,
  isInterfaceType,
  isObjectType,
  Kind,
  valueFromASTUntyped,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { invalidField, Refusal } from '../core/errors';
import { readDirective } from './directives/read';

export const LIMITS = {
  bodyBytes: 1024 * 1024,
  tokens: 5000,
  depth: 12,
  aliases: 50,
  /** Validation compares the repeats of a field pair by pair. */
  repeatedFields: 200,
  /** Fields and fragments, once every fragment is written out. */
  selections: 3000,
  /** One for each field, times the page sizes above it. */
  cost: 25_000,
  pageSize: 200,
  /** A published table has no pages, so its cost is bounded by how often one operation may read it. */
  readsOfOneTable: 3,
};

/** The standard introspection query is deeper than any other needs to be. */
const INTROSPECTION_ALLOWANCE = 8;

export function overLimit(limit: keyof typeof LIMITS, what: string): Refusal {
  return new Refusal('BAD_USER_INPUT', `The request exceeds the limit of ${LIMITS[limit]} ${what}.`, { limit });
}

interface Position {
  type: GraphQLNamedType | null | undefined;
  depth: number;
  multiplier: number;
  siblings: Set<string>;
  openFragments: string[];
}

/** Measures a document that has not been validated, since validation itself is slow on a hostile one. */
class Meter {
  private readonly fragments = new Map<string, FragmentDefinitionNode>();
  private readonly totals = new Map<string, number>();
  private variables: Record<string, unknown> = {};
  readonly usedFragments = new Set<string>();

  constructor(
    private readonly schema: GraphQLSchema,
    document: DocumentNode,
  ) {
    for (const definition of document.definitions) {
      if (definition.kind === Kind.FRAGMENT_DEFINITION) this.fragments.set(definition.name.value, definition);
    }
  }

  measure(definition: OperationDefinitionNode | FragmentDefinitionNode, given: Record<string, unknown>): void {
    const operation = definition.kind === Kind.OPERATION_DEFINITION ? definition : undefined;
    const defaults = (operation?.variableDefinitions ?? []).map(({ variable, defaultValue }): [string, unknown] => [
      variable.name.value,
      defaultValue && valueFromASTUntyped(defaultValue),
    ]);
    this.variables = { ...Object.fromEntries(defaults), ...given };
    // Only one operation of a document runs, but all of them are validated.
    for (const key of this.totals.keys()) if (key !== 'selections' && key !== 'repeatedFields') this.totals.delete(key);

    const type = operation && this.schema.getRootType(operation.operation);
    this.walk(definition.selectionSet, { type, depth: 1, multiplier: 1, siblings: new Set(), openFragments: [] });
  }

  private add(limit: keyof typeof LIMITS, what: string, amount = 1, key: string = limit): void {
    const total = (this.totals.get(key) ?? 0) + amount;
    if (total > LIMITS[limit]) throw overLimit(limit, what);
    this.totals.set(key, total);
  }

  private walk({ selections }: SelectionSetNode, position: Position): void {
    for (const selection of selections) {
      this.add('selections', 'fields and fragments');
      if (selection.kind === Kind.FIELD) {
        this.visitField(selection, position);
        continue;
      }
      const name = selection.kind === Kind.FRAGMENT_SPREAD ? selection.name.value : undefined;
      const fragment = selection.kind === Kind.INLINE_FRAGMENT ? selection : this.fragments.get(selection.name.value);
      // Validation reports unknown and cyclic fragments.
      if (!fragment || (name && position.openFragments.includes(name))) continue;
      if (name) this.usedFragments.add(name);
      this.walk(fragment.selectionSet, {
        ...position,
        type: fragment.typeCondition ? this.schema.getType(fragment.typeCondition.name.value) : position.type,
        openFragments: name ? [...position.openFragments, name] : position.openFragments,
      });
    }
  }

  private visitField(node: FieldNode, position: Position): void {
    const { type, depth, multiplier, siblings } = position;
    const name = node.name.value;
    const responseKey = node.alias?.value ?? name;
    const field = isObjectType(type) || isInterfaceType(type) ? type.getFields()[name] : undefined;

    if (depth > LIMITS.depth) throw overLimit('depth', 'levels of depth');
    if (node.alias) this.add('aliases', 'aliases');
    if (siblings.has(responseKey)) this.add('repeatedFields', 'repeated fields');
    else if (readDirective(field?.astNode, 'published')) this.add('readsOfOneTable', `reads of ${name}`, 1, `.${name}`);
    siblings.add(responseKey);
    this.add('cost', 'on cost (fields times page sizes)', multiplier);

    const pageSize = this.pageSize(node, field);
    if (!node.selectionSet) return;
    this.walk(node.selectionSet, {
      ...position,
      type: field && getNamedType(field.type),
      depth: depth + 1 - (depth === 1 && name.startsWith('__') ? INTROSPECTION_ALLOWANCE : 0),
      multiplier: multiplier * pageSize,
      siblings: new Set(),
    });
  }

  private pageSize(node: FieldNode, field: GraphQLField<unknown, unknown> | undefined): number {
    const declared = field?.args.find((arg) => arg.name === 'first');
    if (!declared) return 1;
    const given = node.arguments?.find((arg) => arg.name.value === 'first');
    const size = (given && valueFromASTUntyped(given.value, this.variables)) ?? declared.defaultValue;
    if (typeof size !== 'number') return 1;
    if (size < 0 || size > LIMITS.pageSize) throw invalidField('first', `must be from 0 to ${LIMITS.pageSize}`);
    return Math.max(size, 1);
  }
}

/** Refuses a request that is too deep, too wide or too costly, before it is validated or run. */
export function checkLimits(schema: GraphQLSchema, document: DocumentNode, variables: Record<string, unknown>): void {
  const meter = new Meter(schema, document);
  const fragments = document.definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  if (new Set(fragments.map(({ name }) => name.value)).size < fragments.length) {
    throw new Refusal('BAD_USER_INPUT', 'Two fragments have the same name.');
  }
  for (const definition of document.definitions) {
    if (definition.kind === Kind.OPERATION_DEFINITION) meter.measure(definition, variables);
  }
  for (const fragment of fragments) if (!meter.usedFragments.has(fragment.name.value)) meter.measure(fragment, {});
}
