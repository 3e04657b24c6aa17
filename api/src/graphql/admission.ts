import { GraphQLError, Kind, OperationTypeNode, parse, type DocumentNode, type GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../core/errors';
import { isDeeperThan, isJsonObject, MAX_DOCUMENT_DEPTH, MAX_JSON_DEPTH } from '../core/json';
import { readDirective } from './directives/read';
import { checkLimits, LIMITS, overLimit } from './limits';

function parseWithinLimits(query: string): DocumentNode | undefined {
  try {
    return parse(query, { maxLexicalTokens: LIMITS.tokens, noLocation: true });
  } catch (error) {
    if (!(error instanceof GraphQLError)) throw overLimit('depth', 'levels of depth');
    if (error.message.includes(`${LIMITS.tokens} tokens`)) throw overLimit('tokens', 'tokens');
    return undefined;
  }
}

/** The door to a schema, for HTTP and sockets alike. */
export class Admission {
  private readonly documents = new LRUCache<string, DocumentNode>({
    max: 500,
    maxSize: 1_000_000,
    sizeCalculation: (_document, query) => query.length,
  });

  constructor(private readonly schema: GraphQLSchema) {}

  /** Throws when a limit is exceeded. Undefined for a syntax error, which the GraphQL server reports with its place. */
  admit(query: string, variables: unknown): DocumentNode | undefined {
    if (isDeeperThan(variables, MAX_DOCUMENT_DEPTH)) {
      throw new Refusal('BAD_USER_INPUT', `The variables are nested more than ${MAX_JSON_DEPTH} levels deep.`);
    }
    const cached = this.documents.get(query);
    const document = cached ?? parseWithinLimits(query);
    if (!document) return undefined;
    checkLimits(this.schema, document, isJsonObject(variables) ? variables : {});
    if (!cached) this.documents.set(query, document);
    return document;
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
