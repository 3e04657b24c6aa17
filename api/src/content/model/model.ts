import type { ASTNode } from 'graphql';
import { notFound } from '../../core/errors';
import { declarationOf, type RowClass } from '../decorators';
import type { Operation } from './read-operations';
import type { CollectionSpec, EnumType, FieldSpec, Shape, StateSpec } from './types';

/** Every collection that is switched on. */
export class ContentModel {
  private readonly byPlural: Map<string, CollectionSpec>;
  private readonly byTypeName: Map<string, CollectionSpec>;

  constructor(
    readonly collections: CollectionSpec[],
    /** Where clients are told to fetch uploaded pictures. Without it they get paths. */
    readonly pictureOrigin?: string,
    readonly states: StateSpec[] = [],
    readonly operations: Operation[] = [],
  ) {
    this.byPlural = new Map(collections.map((collection) => [collection.plural, collection]));
    this.byTypeName = new Map(collections.map((collection) => [collection.name, collection]));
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
    // Only a declaration from a file has a location.
    return [...this.declaredTypes, ...ofOperations].filter(({ node }) => node?.loc);
  }

  /** The nested object types and enums that the chosen fields lead to. */
  nestedTypes(
    include: (field: FieldSpec) => boolean,
    roots: Shape[] = [...this.collections, ...this.states],
  ): (Shape | EnumType)[] {
    const found = new Set<Shape | EnumType>();
    const visit = (shape: Shape) => {
      for (const { type } of shape.fields.filter(include)) {
        if (type.kind === 'scalar' || found.has(type)) continue;
        found.add(type);
        if (type.kind === 'object') visit(type);
      }
    };
    roots.forEach(visit);
    return [...found];
  }
}
