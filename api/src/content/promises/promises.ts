import { fingerprintOf } from '../../core/crypto';
import type { Json } from '../../core/json';

interface Promised {
  name: string;
  /** The name of its type, or of its items' type. */
  type: string;
  /** Its first name, which leads to its values under any later one. */
  storedAs: string;
  /** A studio declared it. What is built in goes with its module. */
  isOwn: boolean;
  /** Left out while it is declared for clients like any other. */
  state?: 'deprecated' | 'kept';
  /** When it got that state. */
  since?: string;
}

export interface PromisedField extends Promised {
  list: boolean;
  required: boolean;
  defaultValue?: Json;
  /** Its values have been made server-only. That outlasts their declaration. */
  isHidden?: boolean;
}

export interface PromisedTable extends Promised {
  singleton: boolean;
  /** From `CONTENT_DIR`. */
  isFile: boolean;
}

export interface PromisedType {
  name: string;
  /** No table that is declared for clients leads to it. */
  isKept: boolean;
  fields?: PromisedField[];
  /** Of an enum. */
  values?: string[];
}

/** As it is stored. Lists, since the database reorders keys. */
export interface PromiseRecord {
  tables: PromisedTable[];
  types: PromisedType[];
  /** The renames of all tables, public or not, from `lineageOf`. */
  lineage: string[];
}

export const isKept = ({ state }: Pick<Promised, 'state'>): boolean => state === 'kept';

/**
 * All that clients have been served up to one release, and that nobody has retired. A shipped client that asks for a
 * missing field gets nothing at all, so what the release no longer declares for them is kept.
 */
export class Promises {
  static readonly NONE = new Promises({ tables: [], types: [], lineage: [] });
  readonly keepsAny: boolean;
  private knownFingerprint?: string;
  private readonly byName: Map<string, PromisedType>;

  constructor(readonly record: PromiseRecord) {
    this.byName = new Map(record.types.map((type) => [type.name, type]));
    this.keepsAny = record.tables.some(isKept) || record.types.some(({ fields }) => fields?.some(isKept));
  }

  get fingerprint(): string {
    return (this.knownFingerprint ??= fingerprintOf(this.record));
  }

  get keptTables(): PromisedTable[] {
    return this.record.tables.filter(isKept);
  }

  type(name: string): PromisedType | undefined {
    return this.byName.get(name);
  }

  fieldsOf(typeName: string): PromisedField[] {
    return this.type(typeName)?.fields ?? [];
  }

  /** This type and all that it leads to. */
  reachedFrom(typeName: string, found = new Set<string>()): Set<string> {
    if (found.has(typeName) || !this.type(typeName)) return found;
    found.add(typeName);
    for (const { type } of this.fieldsOf(typeName)) this.reachedFrom(type, found);
    return found;
  }

  /** Empty when nothing in or beneath the type is kept. Promises that agree in it give its rows the same fields. */
  stampOf(typeName: string): string {
    const types = this.keepsAny ? [...this.reachedFrom(typeName)].map((name) => this.type(name)) : [];
    return types.some((type) => type?.fields?.some(isKept)) ? fingerprintOf(types) : '';
  }

  /** Without the kept fields and tables that `goes` picks. A table belongs to "Query". */
  without(goes: (owner: string, kept: PromisedField | PromisedTable) => boolean): Promises {
    const stays = (owner: string) => (each: PromisedField | PromisedTable) => !isKept(each) || !goes(owner, each);
    const { tables, types, lineage } = this.record;
    return new Promises({
      tables: tables.filter(stays('Query')),
      types: types.map((type) =>
        type.fields && !type.isKept ? { ...type, fields: type.fields.filter(stays(type.name)) } : type,
      ),
      lineage,
    }).pruned();
  }

  /** The same, with this type under a name that is free. */
  withTypeAside(typeName: string): Promises {
    let aside = typeName;
    while (this.type(aside)) aside += '_kept';
    const follow = <Each extends Promised>(each: Each) => (each.type === typeName ? { ...each, type: aside } : each);
    const { tables, types, lineage } = this.record;
    const moved = types.map((type) => ({
      ...type,
      name: type.name === typeName ? aside : type.name,
      ...(type.fields && { fields: type.fields.map(follow) }),
    }));
    return new Promises({ tables: tables.map(follow), types: moved, lineage });
  }

  /** Without the types that nothing leads to. */
  pruned(): Promises {
    const reached = new Set<string>();
    for (const { type } of this.record.tables) this.reachedFrom(type, reached);
    return new Promises({ ...this.record, types: this.record.types.filter(({ name }) => reached.has(name)) });
  }
}
