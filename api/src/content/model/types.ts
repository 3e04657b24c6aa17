import type { EnumTypeDefinitionNode, FieldDefinitionNode, ObjectTypeDefinitionNode } from 'graphql';
import type { Constraint } from '../../core/constraints';
import type { Json, JsonObject } from '../../core/json';
import type { Words } from '../../core/messages';
import { readDirective } from '../../graphql/directives/read';
import type { RowClass } from '../decorators';

export const SCALAR_NAMES = ['ID', 'String', 'Int', 'SafeInt', 'Float', 'Boolean', 'DateTime', 'JSON'] as const;
export type ScalarName = (typeof SCALAR_NAMES)[number];

export interface EnumType {
  kind: 'enum';
  name: string;
  values: string[];
  node: EnumTypeDefinitionNode;
}

/** The fields of a row, or of an object nested in one. */
export interface Shape {
  kind: 'object';
  name: string;
  fields: FieldSpec[];
  node: ObjectTypeDefinitionNode;
}

export type FieldType = { kind: 'scalar'; name: ScalarName } | EnumType | Shape;

export const DEFAULT_JUMP_FACTOR = 5;

/** From `@warnOnJump`. */
export interface JumpLimit {
  factor: number;
  base?: string;
}

export interface FieldSpec {
  name: string;
  /** Its first name, by which it is known through every rename. */
  storedAs: string;
  type: FieldType;
  /** A list's items are never null. */
  list: boolean;
  required: boolean;
  defaultValue?: Json;
  constraint: Constraint;
  /** The type name of the collection whose ids it holds. */
  reference?: string;
  /** The sibling list that it is an index into. */
  indexInto?: string;
  /** Its text is the address of a picture. */
  isPicture: boolean;
  jumpLimit?: JumpLimit;
  unique: boolean;
  serverOnly: boolean;
  computed: boolean;
  concealedUnless?: string;
  node: FieldDefinitionNode;
}

export interface CollectionSpec extends Shape {
  plural: string;
  /** Its first plural, which the database knows it by. */
  storedAs: string;
  formerPlurals: string[];
  /** What its rows note about renamed fields. Empty when there are none. */
  renames: string;
  /** What people call one row, in lower case. */
  noun: string;
  /** The same for a message. */
  rowName: Words;
  tableName: Words;
  title: string;
  orderBy: string;
  /** It declares no `orderBy`, so imported rows stand as they stood in their file. */
  keepsFileOrder: boolean;
  singleton: boolean;
  /** Clients do not learn that it exists. */
  serverOnly: boolean;
  /** The sets of fields that no two rows share: the declared key, then each unique field. */
  keys: string[][];
  classes: RowClass[];
}

/** From `@playerState`: rows that each account has for itself. */
export interface StateSpec extends Shape, Pick<CollectionSpec, 'plural' | 'rowName' | 'tableName' | 'serverOnly'> {
  /** One row for each account. Its fields have no id. */
  singleton: boolean;
  maxRows: number;
  /** Of a row's JSON. */
  maxRowBytes: number;
}

export interface Row extends JsonObject {
  id: string;
}

export const SINGLETON_ID = 'default';

/** A path such as "questions.0.prompt" for a message. English keeps it, since that is how scripts know the field. */
export function nameOfPath(shape: Shape, path: string): Words {
  let type: FieldType | undefined = shape;
  const labels = path.split('.').map((step) => {
    if (/^\d+$/.test(step)) return Number(step) + 1;
    const field: FieldSpec | undefined =
      type?.kind === 'object' ? type.fields.find(({ name }) => name === step) : undefined;
    type = field?.type;
    return (field && readDirective(field.node, 'label')?.zh) ?? (step === 'id' ? 'ID' : step);
  });
  return { en: path, zh: labels.join(' › ') };
}

/** The fields that people edit. */
export function editableFields(shape: Shape): FieldSpec[] {
  return shape.fields.filter((field) => !field.computed && !('plural' in shape && field.name === 'id'));
}
