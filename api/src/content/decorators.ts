import 'reflect-metadata';
import { Directive, ObjectType } from 'type-graphql';
import type { FieldProblem } from '../core/errors';
import type { JsonObject } from '../core/json';
import type { Catalog } from '../core/services';
import { directive, Label, type MenuGroup, type Translated } from '../graphql/directives/decorators';
import type { Content } from './state/content';
import type { DerivedRow } from './state/derive';
import type { Row as StoredRow } from './model/types';

/** A class that declares a collection, or more fields for one. */
export interface RowClass<Row extends object = object> {
  new (): Row;
  /** Rows that the defaults of settings refer to. One is published at a start if it is referred to and missing. */
  defaultRows?: StoredRow[];
  /** Rules across fields. Runs once every field is valid by itself. */
  check?(row: never): FieldProblem[];
  /** Rules for a row that is being edited or imported into this content. One that breaks them later blocks nothing. */
  checkEdit?(row: never, game: { content: Content; catalog: Catalog }): FieldProblem[];
  /** The values of its `@computed` fields. */
  compute?(row: never): JsonObject;
  /** More rows for its collection, worked out from other tables. They are never stored. */
  derive?(content: Content): Iterable<DerivedRow>;
}

interface Declaration {
  plural: string;
  typeName: string;
  isExtension: boolean;
}

const declarations = new WeakMap<object, Declaration>();

export function declarationOf(rowClass: object): Declaration | undefined {
  return declarations.get(rowClass);
}

interface CollectionOptions {
  plural: string;
  /** One row, then the table. */
  label: Translated;
  pluralLabel: Translated;
  title?: string;
  orderBy?: string;
  key?: string[];
  singleton?: boolean;
  serverOnly?: boolean;
  group?: MenuGroup;
  icon?: string;
}

export function Collection({ label, pluralLabel: [en, zh], ...options }: CollectionOptions): ClassDecorator {
  return (target) => {
    declarations.set(target, { plural: options.plural, typeName: target.name, isExtension: false });
    ObjectType()(target);
    Label(...label)(target);
    directive('collection', { ...options, en, zh })(target);
  };
}

/** A class that only has a `derive`, for another feature's collection. */
export function Derives(base: RowClass): ClassDecorator {
  return (target) => {
    const declaration = declarations.get(base);
    if (!declaration) throw new Error(`${base.name} is not a collection.`);
    declarations.set(target, { ...declaration, isExtension: true });
  };
}

/** The class form of `extend type`: a module's own fields on another feature's collection. */
export function Extends(base: RowClass): ClassDecorator {
  return (target) => {
    Derives(base)(target);
    ObjectType()(target);
  };
}

export const Unique = () => directive('unique');
export const WarnOnJump = (options?: { factor?: number; base?: string }) => directive('warnOnJump', options);
export const ServerOnly = () => directive('serverOnly');
export const Computed = () => directive('computed');
export const Concealed = (unless: string) => directive('concealed', { unless });

/** JSON differs from a GraphQL literal only in the quotes around its keys. */
export const Default = (value: unknown) =>
  Directive(`@default(value: ${JSON.stringify(value).replace(/"(\w+)":/g, '$1:')})`);
