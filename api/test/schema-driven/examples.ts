import {
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLInputType,
} from 'graphql';
import type { Operation } from './operations';

type Row = Record<string, unknown>;
/** A number from 0 up to 1. */
export type Random = () => number;

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[Math.floor(random() * items.length)];
}

/** Makes arguments that stand a fair chance of being accepted, from the records that responses have shown. */
export class Examples {
  private readonly rows = new Map<string, Map<unknown, Row>>();
  private serial = 1000;

  /** `optional` is the share of optional arguments to give. */
  constructor(
    private readonly random: Random,
    private readonly optional: number,
  ) {}

  /** Leaves out any record that holds one of the `spared` values. */
  learn(data: unknown, spared: unknown[] = []): void {
    if (typeof data !== 'object' || data === null) return;
    const row = data as Row;
    if (Object.values(row).some((value) => spared.includes(value))) return;
    if (typeof row.__typename === 'string') {
      this.rows.set(row.__typename, (this.rows.get(row.__typename) ?? new Map()).set(row.id, row));
    }
    for (const value of Object.values(row)) this.learn(value, spared);
  }

  variablesFor({ field, variables }: Operation): Row {
    // updateLevel is about a Level, and takes its id and revision from one.
    const subject = [...this.rows.keys()]
      .filter((type) => field.name.toLowerCase().includes(type.toLowerCase()))
      .sort((a, b) => b.length - a.length)[0];
    const row = { ...this.rowOf(subject) };
    if (field.name.startsWith('create')) delete row.id;
    return this.object([...variables], row, 0);
  }

  private object(parts: [string, GraphQLArgument | GraphQLInputField][], row: Row, depth: number): Row {
    const isGiven = ({ type, defaultValue }: GraphQLArgument | GraphQLInputField) =>
      (isNonNullType(type) && defaultValue === undefined) || (depth < 4 && this.random() < this.optional);
    return Object.fromEntries(
      parts
        .filter(([, part]) => isGiven(part))
        .map(([key, { name, type }]) => [key, this.value(type, name, row, depth)]),
    );
  }

  private value(declared: GraphQLInputType, name: string, row: Row, depth: number): unknown {
    const type = getNullableType(declared);
    const known = row[name];
    if (isListType(type)) {
      const items = Array.isArray(known) && known.length > 0 ? known.slice(0, 4) : [undefined];
      return items.map((item) => this.value(type.ofType, name, { ...row, [name]: item }, depth + 1));
    }
    if (isInputObjectType(type)) return this.object(Object.entries(type.getFields()), (known as Row) ?? row, depth + 1);
    if (isEnumType(type)) return pick(this.random, type.getValues()).name;

    const fresh = this.fresh(type.name, name);
    const seen = known ?? this.seen(name);
    // Another record may hold something other than a time under the same name.
    if (type.name === 'DateTime' && !/^\d{4}-\d\d-\d\dT/.test(String(seen))) return fresh;
    const identifies = /^(id|revision|collection|version)$|Id$/.test(name);
    return typeof seen === typeof fresh && (identifies || this.random() < 0.6) ? seen : fresh;
  }

  /** `itemId` is the id of an Item. Any other name takes a value that some record held under that name. */
  private seen(name: string): unknown {
    const owner = /^(.+)Id$/.exec(name)?.[1].replace(/^./, (letter) => letter.toUpperCase());
    const holders = [...this.rows.keys()].filter((type) => this.rowOf(type)?.[name] != null);
    return this.rowOf(owner)?.id ?? this.rowOf(pick(this.random, holders))?.[name];
  }

  private rowOf(type: string | undefined): Row | undefined {
    return pick(this.random, [...(this.rows.get(type)?.values() ?? [])]);
  }

  private fresh(scalar: string, name: string): unknown {
    if (scalar === 'Boolean') return this.random() < 0.5;
    if (scalar === 'DateTime') return `${2020 + Math.floor(this.random() * 20)}-06-01T12:00:00Z`;
    if (scalar === 'JSON') return { note: 'example' };
    if (['Int', 'SafeInt', 'Float'].includes(scalar)) return pick(this.random, [1, 1, 2, 10, 150]);
    return /url$/i.test(name) ? `/assets/${this.serial++}.png` : `example-value-${this.serial++}`;
  }
}
