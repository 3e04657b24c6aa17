import type { ASTNode, DefinitionNode } from 'graphql';
import { notFound } from '../../core/errors';
import type { Superseded } from '../declarations/superseded';
import { DECLARATION_TABLE, DECLARATIONS, type Declaration } from '../declarations/table';
import { declarationOf, type RowClass } from '../decorators';
import type { Promises } from '../promises/promises';
import type { RowAddress } from '../rows';
import type { Mistake } from './mistake';
import type { Operation } from './read-operations';
import type { CollectionSpec, EnumType, FieldSpec, Shape, StateSpec } from './types';

/** What is fixed while a process runs: the built-in classes and the files of CONTENT_DIR, each with its definitions. */
export interface ModelSources {
  classes: RowClass[];
  builtIn: DefinitionNode[];
  files: Declaration[];
  studio: DefinitionNode[];
  pictureOrigin?: string;
}

type Parts = Pick<ContentModel, 'sources' | 'collections'> &
  Partial<
    Pick<
      ContentModel,
      'states' | 'operations' | 'base' | 'declarations' | 'stamp' | 'mistakes' | 'superseded' | 'promises'
    >
  >;

/** Every collection that is switched on. */
export class ContentModel {
  readonly sources: ModelSources;
  readonly collections: CollectionSpec[];
  readonly states: StateSpec[];
  readonly operations: Operation[];
  /** The same without the console's declarations. */
  readonly base: ContentModel;
  /** The console's, by name. */
  readonly declarations: Declaration[];
  /** Equal for models with the same declarations. */
  readonly stamp: string;
  /** Each has kept one of the declarations out. */
  readonly mistakes: Mistake[];
  readonly superseded: Superseded[];
  /** Only in a release's `gameModel`: what it keeps for older clients. */
  readonly promises?: Promises;
  private readonly byPlural: Map<string, CollectionSpec>;
  private readonly byTypeName: Map<string, CollectionSpec>;

  constructor(private readonly parts: Parts) {
    ({ sources: this.sources, collections: this.collections, base: this.base = this, stamp: this.stamp = '' } = parts);
    ({ states: this.states = [], operations: this.operations = [], declarations: this.declarations = [] } = parts);
    ({ mistakes: this.mistakes = [], superseded: this.superseded = [], promises: this.promises } = parts);
    this.byPlural = new Map(this.collections.map((collection) => [collection.plural, collection]));
    this.byTypeName = new Map(this.collections.map((collection) => [collection.name, collection]));
  }

  with(parts: Partial<Parts>): ContentModel {
    return new ContentModel({ ...this.parts, ...parts });
  }

  /** With the tables that only the others have, for showing changes that add or remove one. */
  including(...others: ContentModel[]): ContentModel {
    return others.reduce((all: ContentModel, { collections }) => {
      const missing = collections.filter(({ storedAs }) => !all.findStored(storedAs));
      return missing.length > 0 ? all.with({ collections: [...all.collections, ...missing] }) : all;
    }, this);
  }

  /** Where clients are told to fetch uploaded pictures. Without it they get paths. */
  get pictureOrigin(): string | undefined {
    return this.sources.pictureOrigin;
  }

  /** The collections and the table of declarations: all that a draft or a release holds. */
  get tables(): CollectionSpec[] {
    return [DECLARATION_TABLE, ...this.collections];
  }

  /** Like `find`, but it knows the table of declarations too. */
  specOf(plural: string): CollectionSpec | undefined {
    return plural === DECLARATIONS ? DECLARATION_TABLE : this.byPlural.get(plural);
  }

  /** The table of an address that was made under any model. */
  specAt({ collection, storedAs }: Omit<RowAddress, 'rowId'>): CollectionSpec | undefined {
    if (collection === DECLARATIONS) return DECLARATION_TABLE;
    return storedAs ? this.findStored(storedAs) : this.findAnyName(collection);
  }

  get publicCollections(): CollectionSpec[] {
    return this.collections.filter(({ serverOnly }) => !serverOnly);
  }

  find(plural: string): CollectionSpec | undefined {
    return this.byPlural.get(plural);
  }

  get(plural: string): CollectionSpec {
    const collection = this.find(plural);
    if (!collection) throw notFound('collection', plural);
    return collection;
  }

  /** By its plural of today, or by any that it had before. */
  findAnyName(plural: string): CollectionSpec | undefined {
    return this.find(plural) ?? this.collections.find(({ formerPlurals }) => formerPlurals.includes(plural));
  }

  /** By the name that the database has for it. */
  findStored(storedAs: string): CollectionSpec | undefined {
    const collection = this.findAnyName(storedAs);
    return collection?.storedAs === storedAs ? collection : undefined;
  }

  findState(plural: string): StateSpec | undefined {
    return this.states.find((state) => state.plural === plural);
  }

  findByTypeName(typeName: string): CollectionSpec | undefined {
    return this.byTypeName.get(typeName);
  }

  /** False when the class's feature is off, although a studio's table or field may have its name. */
  has(rowClass: RowClass): boolean {
    return this.find(declarationOf(rowClass)?.plural ?? '')?.classes.includes(rowClass) ?? false;
  }

  of(rowClass: RowClass): CollectionSpec {
    return this.get(declarationOf(rowClass)?.plural ?? rowClass.name);
  }

  /** Collections, player state, and all that they lead to. */
  get declaredTypes(): (Shape | EnumType)[] {
    return [...this.collections, ...this.states, ...this.nestedTypes(() => true)];
  }

  /** The types and operations that the studio's files have named. An operation is named as "Query.name". */
  get studioNames(): { name: string; node?: ASTNode | null }[] {
    const ofOperations = this.operations.flatMap(({ kind, name, field, types }) => [
      { name: `${kind}.${name}`, node: field.astNode },
      ...types.map((type) => ({ name: type.name, node: type.astNode })),
    ]);
    // Only a studio's own declaration has a location.
    return [...this.declaredTypes, ...ofOperations].filter(({ node }) => node?.loc);
  }

  /** The nested object types and enums that the chosen fields lead to. */
  nestedTypes(
    include: (field: FieldSpec) => boolean,
    roots: Shape[] = [...this.collections, ...this.states],
  ): (Shape | EnumType)[] {
    // By name, since a collection may have been taken over from an earlier model with its own copies.
    const found = new Map<string, Shape | EnumType>();
    const visit = (shape: Shape) => {
      for (const { type } of shape.fields.filter(include)) {
        if (type.kind === 'scalar' || found.has(type.name)) continue;
        found.set(type.name, type);
        if (type.kind === 'object') visit(type);
      }
    };
    roots.forEach(visit);
    return [...found.values()];
  }
}
