import {
  getNamedType,
  isInputObjectType,
  isObjectType,
  isOutputType,
  isScalarType,
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLInputField,
  type GraphQLNamedType,
  type GraphQLSchema,
} from 'graphql';
import { readDirective } from '../../graphql/directives/read';
import { mistakeAt } from './mistake';
import type { ContentModel } from './model';

export const OPERATION_KINDS = ['Query', 'Mutation'] as const;

/** What a studio's files extend. `@requires` is known only so that it can be refused in plain words. */
export const operationRoots = /* GraphQL */ `
  directive @player on FIELD_DEFINITION
  directive @requires(permission: String) on FIELD_DEFINITION
  type Query
  type Mutation
`;

type Field = GraphQLField<unknown, unknown>;
type Input = GraphQLArgument | GraphQLInputField;

/** A field that a studio has added to the game API, and that one of its rules implements. */
export interface Operation {
  name: string;
  kind: (typeof OPERATION_KINDS)[number];
  isPublic: boolean;
  /** Its types are whole, with their `@serverOnly` fields. */
  field: Field;
  /** The types that clients meet in its arguments and its result, but for scalars. */
  types: GraphQLNamedType[];
}

const DESCRIBING = ['label', 'help', 'deprecated'];
const OF_INPUTS = [...DESCRIBING, 'constraint', 'reference', 'secret'];

function allowOnly(allowed: string[], coordinate: string, { astNode }: Field | Input): void {
  const other = astNode?.directives?.find(({ name }) => !allowed.includes(name.value));
  if (other) throw mistakeAt(other, `${coordinate} cannot have @${other.name.value}.`);
}

class TypeCollector {
  readonly types = new Set<GraphQLNamedType>();

  constructor(private readonly model: ContentModel) {}

  input(coordinate: string, input: Input): void {
    const mistake = (message: string) => mistakeAt(input.astNode, `${coordinate} ${message}`);
    const type: GraphQLNamedType = getNamedType(input.type);
    if (isObjectType(type)) throw mistake(`is an argument, so ${type.name} must be declared with "input".`);
    allowOnly(OF_INPUTS, coordinate, input);
    const target = readDirective(input.astNode, 'reference')?.to;
    if (target && type.name !== 'ID') throw mistake('has @reference, so its type must be ID.');
    if (target && !this.model.findByTypeName(target)) throw mistake(`refers to ${target}, which is not a collection.`);
    try {
      new RegExp(readDirective(input.astNode, 'constraint')?.pattern ?? '', 'u');
    } catch {
      throw mistake('has a pattern that is not a regular expression.');
    }
    if (!this.isNew(type) || !isInputObjectType(type)) return;
    for (const field of Object.values(type.getFields())) this.input(`${type.name}.${field.name}`, field);
  }

  result(coordinate: string, owner: Field): void {
    const mistake = (message: string) => mistakeAt(owner.astNode, `${coordinate} ${message}`);
    const type: GraphQLNamedType = getNamedType(owner.type);
    if (!isOutputType(type) || OPERATION_KINDS.some((kind) => kind === type.name)) {
      throw mistake(`cannot have ${type.name} as a result.`);
    }
    const declared = this.model.declaredTypes.find(({ name }) => name === type.name);
    if (declared && 'serverOnly' in declared && declared.serverOnly) {
      throw mistake(`would show clients ${type.name}, which is serverOnly.`);
    }
    if (!this.isNew(type) || !isObjectType(type)) return;
    for (const field of Object.values(type.getFields())) {
      const name = `${type.name}.${field.name}`;
      if (field.args.length > 0) throw mistakeAt(field.astNode, `${name} cannot take arguments.`);
      if (!declared) allowOnly([...DESCRIBING, 'reference', 'secret'], name, field);
      if (!readDirective(field.astNode, 'serverOnly')) this.result(name, field);
    }
  }

  private isNew(type: GraphQLNamedType): boolean {
    return !isScalarType(type) && this.types.size < this.types.add(type).size;
  }
}

function readOperation(kind: Operation['kind'], field: Field, model: ContentModel): Operation {
  const { name, astNode, args } = field;
  const mistake = (message: string) => mistakeAt(astNode, `${kind}.${name} ${message}`);
  if (readDirective(astNode, 'requires')) {
    throw mistake('has @requires, but rules serve players only. For staff and servers, use the admin API.');
  }
  const [isPublic, isForPlayers] = [readDirective(astNode, 'public'), readDirective(astNode, 'player')];
  if (!isPublic === !isForPlayers) throw mistake('needs either @player, or @public to be open to anyone.');
  allowOnly([...DESCRIBING, 'public', 'player'], `${kind}.${name}`, field);
  if (args.some((arg) => arg.name === 'requestId' && !/^ID!?$/.test(String(arg.type)))) {
    throw mistake('has a requestId that is not an ID. Leave it out: mutations are given one.');
  }
  const collector = new TypeCollector(model);
  for (const arg of args) collector.input(`${name}(${arg.name})`, arg);
  collector.result(name, field);
  return { name, kind, isPublic: isPublic !== undefined, field, types: [...collector.types] };
}

export function readOperations(schema: GraphQLSchema, model: ContentModel): Operation[] {
  const operations: Operation[] = [];
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    const kind = OPERATION_KINDS.find((name) => name === type.name);
    for (const field of Object.values(type.getFields())) {
      const { name, astNode } = field;
      if (!kind) {
        const isGuarded = readDirective(astNode, 'player') ?? readDirective(astNode, 'requires');
        if (isGuarded) throw mistakeAt(astNode, `${type.name}.${name} is no operation. To hide it, use @serverOnly.`);
      } else if (operations.some((other) => other.name === name)) {
        throw mistakeAt(astNode, `${name} is both a query and a mutation, but a rule has one name. Rename one.`);
      } else operations.push(readOperation(kind, field, model));
    }
  }
  return operations;
}
