import type { ComponentType } from 'react';
import type { ControlProps } from '../ui';

export interface Text {
  en: string;
  zh: string;
}

export type Row = Record<string, unknown>;

export type FieldType =
  | 'text'
  | 'id'
  | 'integer'
  | 'float'
  | 'boolean'
  | 'enum'
  | 'time'
  | 'json'
  | 'reference'
  | 'object'
  | 'list'
  | 'numberRange'
  | 'timeRange';

/** A field, argument or input field of the schema, with what its directives say. */
export interface Field {
  name: string;
  type: FieldType;
  label: Text;
  help?: Text;
  /** Cannot be null. It may still be left out when it has a `defaultValue`. */
  required: boolean;
  defaultValue?: unknown;
  constraint?: { min?: number; max?: number; minLength?: number; minItems?: number; maxItems?: number };
  widget?: { name: string; of?: string };
  /** The GraphQL type that the id refers to. */
  reference?: string;
  /** A filter on the records that a reference's picker offers. */
  among?: Row;
  options?: { value: string; label: Text }[];
  /** An object's own fields. */
  fields?: Field[];
  /** A list's element. */
  item?: Field;
  computed?: boolean;
  secret?: boolean;
  serverOnly?: boolean;
  /** A language that the game is not offered in. */
  unchosen?: boolean;
  /** From `@renamed`. */
  formerNames?: string[];
}

/** Messages by path, such as `questions.0.prompt`. */
export type FieldErrors = Record<string, string>;

export interface CellProps {
  field: Field;
  value: unknown;
  /** The object that holds the value. */
  parent?: Row;
  /** One line, for a table. */
  compact?: boolean;
}

export interface InputProps extends Omit<CellProps, 'compact'> {
  /** A list that moved or dropped items also gives `order`: the former index of each item that it now holds. */
  onChange: (value: unknown, order?: number[]) => void;
  control: Partial<ControlProps> & { 'aria-label'?: string };
  path: string;
  errors: FieldErrors;
  /** What a reference's picker says while it is empty. */
  placeholder?: string;
}

export interface FieldKind {
  Cell: ComponentType<CellProps>;
  Input: ComponentType<InputProps>;
  /** Default: the input. */
  Filter?: ComponentType<InputProps>;
  /** `wide` takes a form's whole row; `group` does too, and holds several controls. */
  layout?: 'wide' | 'group';
  /** For a widget: on a list, it draws the list itself rather than each item. */
  wholeList?: boolean;
  /** For a widget: the sibling fields that its cell reads, which a list then loads too. */
  reads?: string[];
}
