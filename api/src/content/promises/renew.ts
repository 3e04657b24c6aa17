import { LRUCache } from 'lru-cache';
import type { ContentModel } from '../model/model';
import type { CollectionSpec, EnumType, FieldSpec, FieldType, Shape } from '../model/types';
import { lineageOf } from '../reshape/lineage';
import { isKept, Promises, type PromisedField, type PromisedTable, type PromisedType } from './promises';

export interface Renewal {
  now?: Date;
  /** Removing what was `@deprecated` retires it. A rollback retires nothing. */
  retiresDeprecated?: boolean;
}

type Entry = PromisedField | PromisedTable;

const isDeprecated = ({ node }: FieldSpec) => node.directives?.some(({ name }) => name.value === 'deprecated');

export const holdsSecrets = (type: FieldType): boolean =>
  type.kind === 'object' && type.fields.some((field) => field.serverOnly || holdsSecrets(field.type));

/** Works out the promises of a model from those that were made before it. */
class Renewer {
  private readonly types = new Map<string, PromisedType>();
  /** A type may be used in several places, and one that hides a field is enough. */
  private readonly secrets = new Set<PromisedField>();

  constructor(
    private readonly before: Promises,
    private readonly model: ContentModel,
    private readonly renewal: Renewal,
  ) {}

  renew(): Promises {
    const { before, model } = this;
    const declared = model.publicCollections.map((collection) => this.promiseTable(collection));
    const tables = [...declared, ...this.keep(before.record.tables, declared)];
    for (const type of before.record.types.filter(({ name }) => !this.types.has(name)))
      this.types.set(type.name, { ...structuredClone(type), isKept: true });
    for (const { type, storedAs } of tables) this.hide(type, model.findStored(storedAs));
    return new Promises({ tables, types: [...this.types.values()], lineage: lineageOf(model) }).pruned();
  }

  private inState(state: Entry['state'], earlier?: Entry): Pick<Entry, 'state' | 'since'> {
    const since = earlier?.since ?? this.renewal.now?.toISOString();
    return { ...(state && { state }), ...(state && since && { since }) };
  }

  /** Those of `earlier` whose names are no longer declared. */
  private keep<Each extends Entry>(earlier: Each[], declared: Each[]): Each[] {
    const isRetired = ({ state, storedAs }: Each) =>
      this.renewal.retiresDeprecated && state === 'deprecated' && !declared.some((each) => each.storedAs === storedAs);
    return earlier
      .filter((each) => each.isOwn && !declared.some(({ name }) => name === each.name) && !isRetired(each))
      .map((each) => ({ ...each, ...this.inState('kept', each) }));
  }

  private promiseTable(collection: CollectionSpec): PromisedTable {
    const { plural: name, storedAs, singleton, node, fields } = collection;
    const earlier = this.before.record.tables.find((table) => table.name === name);
    // A rule that answers with its rows keeps its name, so its clients ask the new type for the old fields.
    const isOfRule = this.model.operations.some(({ types }) => types.some((type) => type.name === collection.name));
    const renamed = isOfRule ? this.before.record.tables.find((table) => table.storedAs === storedAs) : undefined;
    this.promiseType(collection, (earlier ?? renamed)?.type);
    const isGoing = fields.every((field) => field.name === 'id' || field.serverOnly || isDeprecated(field));
    const isOwn = node.loc !== undefined;
    return {
      ...{ name, type: collection.name, storedAs, singleton, isOwn },
      isFile: isOwn && this.model.base.findStored(storedAs) !== undefined,
      ...this.inState(isOwn && isGoing && fields.some(isDeprecated) ? 'deprecated' : undefined, earlier),
    };
  }

  /** `servedAs` is the type that clients found in this place, whose fields they go on asking for. */
  private promiseType(type: Shape | EnumType, servedAs = type.name): void {
    const { name } = type;
    if (type.kind === 'enum') return void this.types.set(name, { name, isKept: false, values: type.values });
    const known = this.types.get(name)?.fields ?? this.before.fieldsOf(name);
    const handedOver = this.before.fieldsOf(servedAs).filter((field) => !known.some((own) => own.name === field.name));
    const earlier = [...known, ...handedOver];
    const declared = type.fields
      .filter(({ serverOnly }) => !serverOnly)
      .map((field) =>
        this.promiseField(
          field,
          earlier.find((each) => each.name === field.name),
        ),
      );
    this.types.set(name, { name, isKept: false, fields: [...declared, ...this.keep(earlier, declared)] });
  }

  private promiseField(field: FieldSpec, earlier?: PromisedField): PromisedField {
    const { name, storedAs, type, list, required, defaultValue, node } = field;
    if (type.kind !== 'scalar') this.promiseType(type, earlier?.type);
    const isOwn = node.loc !== undefined;
    return {
      ...{ name, type: type.name, storedAs, list, required, isOwn },
      ...(defaultValue !== undefined && { defaultValue }),
      ...(field.concealedUnless && { isHidden: true }),
      ...this.inState(isOwn && isDeprecated(field) ? 'deprecated' : undefined, earlier),
    };
  }

  /** `today` is what now describes the values that clients read as this type. */
  private hide(typeName: string, today: FieldType | undefined): void {
    const type = this.types.get(typeName);
    if (today?.kind !== 'object') return;
    for (const field of type?.fields ?? []) {
      const source = today.fields.find(({ storedAs }) => storedAs === field.storedAs);
      if (!source) continue;
      const isWhole = !this.types.get(field.type)?.fields;
      if (source.serverOnly || source.concealedUnless || (isWhole && holdsSecrets(source.type)))
        this.secrets.add(field);
      if (this.secrets.has(field)) field.isHidden = true;
      else if (isKept(field) || type?.isKept) delete field.isHidden;
      this.hide(field.type, source.type);
    }
  }
}

/** An enum that has become a table, or the reverse, leaves its name, since old queries fit only what it was. */
function makingWay(before: Promises, model: ContentModel): Promises {
  const tables = model.publicCollections;
  return [...tables, ...model.nestedTypes(({ serverOnly }) => !serverOnly, tables)].reduce(
    (promises, { name, kind }) => {
      const earlier = promises.type(name);
      return earlier && (kind === 'enum') !== (earlier.values !== undefined) ? promises.withTypeAside(name) : promises;
    },
    before,
  );
}

export const renew = (before: Promises, model: ContentModel, renewal: Renewal = {}): Promises =>
  new Renewer(makingWay(before, model), model, renewal).renew();

const renewed = new WeakMap<Promises, WeakMap<ContentModel, Promises>>();

/** Recorded promises as they hold under a model, which may have other files or a change set's declarations. */
export function promisesUnder(recorded: Promises, model: ContentModel): Promises {
  const known = renewed.get(recorded) ?? new WeakMap<ContentModel, Promises>();
  const promises = known.get(model) ?? renew(recorded, model);
  const same = promises.fingerprint === recorded.fingerprint ? recorded : promises;
  renewed.set(recorded, known.set(model, same));
  return same;
}

const gameModels = new WeakMap<ContentModel, LRUCache<string, ContentModel>>();

/** One object for the same declarations and promises, since schemas are cached by it. */
export function gameModelOf(model: ContentModel, promises: Promises): ContentModel {
  if (!promises.keepsAny) return model;
  const known = gameModels.get(model) ?? new LRUCache<string, ContentModel>({ max: 2 });
  const gameModel = known.get(promises.fingerprint) ?? model.with({ promises, base: model.base });
  gameModels.set(model, known.set(promises.fingerprint, gameModel));
  return gameModel;
}
