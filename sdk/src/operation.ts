import { BUILT_IN } from './game-schema.js';

type Item<Value> = Value extends (infer Element)[] ? Item<Element> : NonNullable<Value>;
type IsLeaf<Value> = unknown extends Value ? true : [Item<Value>] extends [string | number | boolean] ? true : false;
type Leaves<Type> = { [Key in keyof Type]: IsLeaf<Type[Key]> extends true ? Key : never }[keyof Type];
type Branches<Type> = { readonly [Key in Exclude<keyof Type, Leaves<Type>>]?: Fields<Type[Key]> };

/** The fields to ask of a value: `['id', { reward: [{ items: ['itemId'] }] }]`. None for a scalar. */
export type Fields<Value> =
  IsLeaf<Value> extends true ? readonly [] : readonly (Leaves<Item<Value>> | Branches<Item<Value>>)[];

type Names<Entry> = Entry extends string ? Entry : keyof Entry;
type Below<Entry, Key> = Entry extends string ? never : Key extends keyof Entry ? NonNullable<Entry[Key]> : never;

/** What comes back for those fields. */
export type Picked<Value, Asked> = Asked extends readonly []
  ? Value
  : Asked extends readonly (infer Entry)[]
    ? Value extends (infer Element)[]
      ? Picked<Element, Asked>[]
      : Value extends object
        ? {
            [Key in Names<Entry> & keyof Value]: Key extends Entry ? Value[Key] : Picked<Value[Key], Below<Entry, Key>>;
          }
        : Value
    : never;

export type AnyFields = readonly (string | { readonly [name: string]: AnyFields | undefined })[];
export type Kind = 'query' | 'mutation';

export interface Operation {
  query: string;
  variables?: object;
}

export function selection(fields: AnyFields = []): string {
  const parts = fields.map((field) =>
    typeof field === 'string' ? field : Object.keys(field).map((name) => name + selection(field[name])),
  );
  return parts.length > 0 ? `{${parts.join()}}` : '';
}

/** An operation of one field, whose value comes back as `result`. */
export function operation(kind: Kind, name: string, args: object, fields?: AnyFields, schema = BUILT_IN): Operation {
  const types = (kind === 'query' ? schema.queries : schema.mutations)[name] ?? {};
  const given = Object.keys(args).filter((key) => (args as Record<string, unknown>)[key] !== undefined);
  const unknown = given.find((key) => !types[key]);
  if (unknown) throw new Error(`The ${kind} ${name} has no argument named ${unknown}.`);
  const list = (write: (key: string) => string) => (given.length > 0 ? `(${given.map(write).join()})` : '');
  const [declared, passed] = [list((key) => `$${key}:${String(types[key])}`), list((key) => `${key}:$${key}`)];
  return { query: `${kind} ${name}${declared}{result:${name}${passed}${selection(fields)}}`, variables: args };
}
