import {
  getNamedType,
  isInterfaceType,
  isObjectType,
  Kind,
  OperationTypeNode,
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
import { say } from '../core/messages';
import { readDirective } from './directives/read';
import { LIMITS, overLimit } from './limits';

/** What an operation asks of the server, beyond being one request. For a document, the most of any operation. */
export interface Measure {
  mutations: number;
  /** Every root field of the document is a `@player` or `@batched` mutation, whose command checks the credential. */
  confirmsCaller: boolean;
  /** Root fields that are mutations or have aliases, each of which may cost as much as a request. */
  requests: number;
  /** Fields and fragments of the whole document, once every fragment is written out. */
  selections: number;
  /** How often it reads each published root field, or the schema. */
  wholeReads: Map<string, number>;
  /** It has a field that goes by `Accept-Language` unless it is given a `locale`. */
  followsLanguage?: boolean;
}

const checksCredential = (field?: GraphQLField<unknown, unknown>) =>
  readDirective(field?.astNode, 'player') ?? readDirective(field?.astNode, 'batched');

/** The schema's lists have no pages. These sizes are such that the standard query has a third of the allowed cost. */
const SCHEMA_LISTS = new Map([
  ['types', 8],
  ...['fields', 'args', 'inputFields', 'enumValues', 'interfaces', 'possibleTypes'].map((name) => [name, 4] as const),
]);

/** A field of the answer, or a piece of data that several of those may copy. Each knows those beneath it. */
class Place {
  copies = 0;
  private readonly beneath = new Map<string, Place>();

  at(key: string): Place {
    const place = this.beneath.get(key) ?? new Place();
    this.beneath.set(key, place);
    return place;
  }
}

/** The standard introspection query is deeper than any other needs to be. */
const INTROSPECTION_ALLOWANCE = 8;

interface Position {
  type: GraphQLNamedType | null | undefined;
  depth: number;
  multiplier: number;
  siblings: Set<string>;
  openFragments: string[];
  inAnswer: Place;
  inData: Place;
  /** The root field above, if it reads published content or the schema. */
  whole?: string;
  /** Set among an operation's root fields. */
  root?: OperationTypeNode;
}

const leavesLocaleOpen = (node: FieldNode, field?: GraphQLField<unknown, unknown>) =>
  field?.args.some(({ name }) => name === 'locale') &&
  !node.arguments?.some(({ name, value }) => name.value === 'locale' && value.kind === Kind.STRING);

/** Measures a document that has not been validated, since validation itself is slow on a hostile one. */
class Meter {
  private readonly fragments = new Map<string, FragmentDefinitionNode>();
  private readonly totals = new Map<string, number>();
  private variables: Record<string, unknown> = {};
  private requests = 0;
  readsVariables = false;
  readonly usedFragments = new Set<string>();
  readonly most: Measure = { mutations: 0, confirmsCaller: true, requests: 0, selections: 0, wholeReads: new Map() };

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
    const places = { inAnswer: new Place(), inData: new Place(), root: operation?.operation };
    this.requests = 0;
    this.walk(definition.selectionSet, {
      type,
      depth: 1,
      multiplier: 1,
      siblings: new Set(),
      openFragments: [],
      ...places,
    });
    this.most.selections = this.totals.get('selections') ?? 0;
    this.most.requests = Math.max(this.most.requests, this.requests);
    if (places.root === OperationTypeNode.MUTATION) this.most.mutations = Math.max(this.most.mutations, this.requests);
  }

  private add(
    limit: keyof typeof LIMITS,
    what: 'aliases' | 'fieldsAndFragments' | 'repeatedFields' | 'onCost',
    amount = 1,
  ): void {
    const total = (this.totals.get(limit) ?? 0) + amount;
    if (total > LIMITS[limit]) throw overLimit(limit, say(what));
    this.totals.set(limit, total);
  }

  private walk({ selections }: SelectionSetNode, position: Position): void {
    for (const selection of selections) {
      this.add('selections', 'fieldsAndFragments');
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

    if (depth > LIMITS.depth) throw overLimit('depth', say('levelsOfDepth'));
    if (node.alias) this.add('aliases', 'aliases');
    if (siblings.has(responseKey)) this.add('repeatedFields', 'repeatedFields', node.arguments?.length ? 4 : 1);
    siblings.add(responseKey);
    this.add('cost', 'onCost', multiplier);

    if (leavesLocaleOpen(node, field)) this.most.followsLanguage = true;

    const places = this.countCopy(node, field, position);
    const pageSize = (places.whole?.startsWith('__') && SCHEMA_LISTS.get(name)) || this.pageSize(node, field);
    if (!node.selectionSet) return;
    this.walk(node.selectionSet, {
      ...position,
      type: field && getNamedType(field.type),
      depth: depth + 1 - (depth === 1 && name.startsWith('__') ? INTROSPECTION_ALLOWANCE : 0),
      multiplier: multiplier * pageSize,
      siblings: new Set(),
      root: undefined,
      ...places,
    });
  }

  private countCopy(node: FieldNode, field: GraphQLField<unknown, unknown> | undefined, position: Position) {
    const name = node.name.value;
    const responseKey = node.alias?.value ?? name;
    const isWhole = name === '__schema' || name === '__type' || readDirective(field?.astNode, 'published');
    const whole = position.whole ?? (isWhole ? name : undefined);
    const isMutation = position.root === OperationTypeNode.MUTATION;
    // Arguments pick other data, as for two characters, and so may each mutation. Content is all read from one release.
    const isOwnData =
      isMutation || (node.arguments?.length ? !whole || name === '__type' : position.root && name === '__typename');
    if (position.root && !(isMutation && checksCredential(field))) this.most.confirmsCaller = false;
    const inAnswer = position.inAnswer.at(responseKey);
    const inData = position.inData.at(isOwnData ? `${responseKey}:` : name);

    if (inAnswer.copies++ === 0) {
      const limit = whole && !whole.startsWith('__') ? 'readsOfOneTable' : 'readsOfOneField';
      if (++inData.copies > LIMITS[limit]) throw overLimit(limit, say('readsOf', { name }));
      if (position.root && !name.startsWith('__') && (isMutation || node.alias)) this.requests++;
      if (whole) this.most.wholeReads.set(whole, Math.max(this.most.wholeReads.get(whole) ?? 0, inData.copies));
    }
    return { inAnswer, inData, whole };
  }

  private pageSize(node: FieldNode, field: GraphQLField<unknown, unknown> | undefined): number {
    const declared = field?.args.find((arg) => arg.name === 'first');
    if (!declared) return 1;
    const given = node.arguments?.find((arg) => arg.name.value === 'first');
    this.readsVariables ||= given?.value.kind === Kind.VARIABLE;
    const size = (given && valueFromASTUntyped(given.value, this.variables)) ?? declared.defaultValue;
    if (typeof size !== 'number') return 1;
    if (size < 0 || size > LIMITS.pageSize) throw invalidField('first', say('pageSize', { limit: LIMITS.pageSize }));
    return Math.max(size, 1);
  }
}

/** Of the documents whose measure does not depend on their variables. */
const measured = new WeakMap<DocumentNode, Measure>();

/** Refuses a request that is too deep, too wide or too costly, before it is validated or run. */
export function checkLimits(
  schema: GraphQLSchema,
  document: DocumentNode,
  variables: Record<string, unknown>,
): Measure {
  const known = measured.get(document);
  if (known) return known;
  const meter = new Meter(schema, document);
  const fragments = document.definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  if (new Set(fragments.map(({ name }) => name.value)).size < fragments.length) {
    throw new Refusal('BAD_USER_INPUT', say('fragmentsShareName'));
  }
  for (const definition of document.definitions) {
    if (definition.kind === Kind.OPERATION_DEFINITION) meter.measure(definition, variables);
  }
  for (const fragment of fragments) if (!meter.usedFragments.has(fragment.name.value)) meter.measure(fragment, {});
  if (!meter.readsVariables) measured.set(document, meter.most);
  return meter.most;
}
