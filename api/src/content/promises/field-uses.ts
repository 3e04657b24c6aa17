import { TypeInfo, visit, visitWithTypeInfo, type DocumentNode, type GraphQLSchema } from 'graphql';
import type { Clock } from '../../core/clock';
import type { Tx } from '../../core/database';

/** A snapshot has every field of every table, and does not say which of them its client reads. */
export const SNAPSHOT_USE = 'Query.contentSnapshot';
export const tableUse = (plural: string): string => `/content/tables/${plural}`;

const namedBy = new WeakMap<DocumentNode, string[]>();

function oldFieldsIn(schema: GraphQLSchema, document: DocumentNode): string[] {
  const [types, found] = [new TypeInfo(schema), new Set<string>()];
  const Field = () => {
    const field = types.getFieldDef();
    const name = `${types.getParentType()?.name}.${field?.name}`;
    if (typeof field?.deprecationReason === 'string' || name === SNAPSHOT_USE) found.add(name);
  };
  visit(document, visitWithTypeInfo(types, { Field }));
  return [...found];
}

/** When clients last asked for each old field. A request only notes it in memory, and `save` writes what has gathered. */
export class FieldUses {
  private readonly unsaved = new Map<string, Date>();

  constructor(private readonly clock: Clock) {}

  note(name: string): void {
    this.unsaved.set(name, this.clock.now());
  }

  /** A valid document. It is searched once, however often it is sent, and whichever cache answers it. */
  noteDocument(schema: GraphQLSchema, document: DocumentNode): void {
    let names = namedBy.get(document);
    if (!names) namedBy.set(document, (names = oldFieldsIn(schema, document)));
    for (const name of names) this.note(name);
  }

  async save(writer: Tx): Promise<void> {
    // In one order, so that two processes cannot deadlock.
    const uses = [...this.unsaved].sort(([a], [b]) => (a < b ? -1 : 1));
    if (uses.length === 0) return;
    await writer.exec`
      INSERT INTO "FieldUse" (name, at)
      SELECT * FROM unnest(${uses.map(([name]) => name)}::text[], ${uses.map(([, at]) => at.toISOString())}::timestamptz[])
      ON CONFLICT (name) DO UPDATE SET at = greatest("FieldUse".at, EXCLUDED.at)`;
    for (const [name, at] of uses) if (this.unsaved.get(name) === at) this.unsaved.delete(name);
  }

  /** Of all processes, as far as they have saved, and of this one up to now. */
  async read(reader: Tx, names: string[]): Promise<Map<string, Date>> {
    const uses = new Map(this.unsaved);
    for (const { name, at } of await reader.fieldUse.findMany({ where: { name: { in: names } } })) {
      if (at > (uses.get(name) ?? 0)) uses.set(name, at);
    }
    return uses;
  }
}
