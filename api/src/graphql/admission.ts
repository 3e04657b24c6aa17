import { GraphQLError, Kind, OperationTypeNode, parse, validate, type DocumentNode, type GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../core/errors';
import { isDeeperThan, isJsonObject, MAX_DOCUMENT_DEPTH, MAX_JSON_DEPTH } from '../core/json';
import type { Load } from '../core/load';
import { say } from '../core/messages';
import { readDirective } from './directives/read';
import { LIMITS, overLimit } from './limits';
import { checkLimits, type Measure } from './meter';

/** A document that is within the limits. It may run only when it has no errors. */
export interface Admitted extends Measure {
  document: DocumentNode;
  errors: readonly GraphQLError[];
}

/** Places keep every comment in memory, and each error searches the whole text for its line. */
const WITH_PLACES = { length: 20_000, lines: 1000 };
const CACHED_BYTES = 32 * 1024 * 1024;
/** With its nodes and their places. A comment counts as one too. */
export const BYTES_PER_TOKEN = 600;

const linesOf = (query: string) => query.split(/\r\n|[\r\n]/, WITH_PLACES.lines + 1).length;

function parseWithinLimits(query: string): DocumentNode | undefined {
  try {
    const noLocation = query.length > WITH_PLACES.length || linesOf(query) > WITH_PLACES.lines;
    return parse(query, { maxLexicalTokens: LIMITS.tokens, noLocation });
  } catch (error) {
    if (!(error instanceof GraphQLError)) throw overLimit('depth', say('levelsOfDepth'));
    if (error.message.includes(`${LIMITS.tokens} tokens`)) throw overLimit('tokens', say('unitTokens'));
    return undefined;
  }
}

/** The door to a schema, for HTTP and sockets alike. It has the only cache of documents, and keeps the valid ones. */
export class Admission {
  private readonly documents = new LRUCache<string, DocumentNode>({
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ tokenCount = LIMITS.tokens }, query) =>
      4 * query.length + BYTES_PER_TOKEN * (tokenCount + linesOf(query)),
  });

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly lane: Load['documents'],
  ) {}

  /** Throws when a limit is exceeded. Undefined for a syntax error, which the GraphQL server reports with its place. */
  async admit(query: string, variables: unknown): Promise<Admitted | undefined> {
    if (isDeeperThan(variables, MAX_DOCUMENT_DEPTH)) {
      throw new Refusal('BAD_USER_INPUT', say('variablesTooDeep', { limit: MAX_JSON_DEPTH }));
    }
    const measure = (document: DocumentNode) =>
      checkLimits(this.schema, document, isJsonObject(variables) ? variables : {});
    const cached = this.documents.get(query);
    if (cached) return { ...measure(cached), document: cached, errors: [] };

    return this.lane.take({ cost: query.length, holds: query.length }, () => {
      const document = this.documents.get(query) ?? parseWithinLimits(query);
      if (!document) return undefined;
      const measured = measure(document);
      const errors = this.documents.has(query) ? [] : validate(this.schema, document, undefined, { maxErrors: 20 });
      if (errors.length === 0) this.documents.set(query, document);
      return { ...measured, document, errors };
    });
  }

  /** Whether the answer is the same for everyone who is served the same release. */
  readsOnlyPublished(document: DocumentNode): boolean {
    const fields = this.schema.getQueryType()?.getFields() ?? {};
    // Only the game API has such fields, and the admin API's answers are never shared.
    if (!this.schema.getDirective('published')) return false;
    return document.definitions.every(
      (definition) =>
        definition.kind !== Kind.OPERATION_DEFINITION ||
        (definition.operation === OperationTypeNode.QUERY &&
          definition.selectionSet.selections.every(
            (selection) =>
              selection.kind === Kind.FIELD &&
              (selection.name.value === '__typename' ||
                readDirective(fields[selection.name.value]?.astNode, 'published')),
          )),
    );
  }
}
