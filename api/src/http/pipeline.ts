import { HeaderMap, type ApolloServer } from '@apollo/server';
import type { FastifyReply } from 'fastify';
import type { DocumentNode, GraphQLSchema } from 'graphql';
import type { Services } from '../core/services';
import { Admission } from '../graphql/admission';
import { createContext, type Authenticate, type Caller, type Context } from '../graphql/context';
import { traceOperation } from '../graphql/trace';
import { ReadyResponse } from '../routing';
import { publishedContext } from './published-context';

export interface Endpoint {
  schema: GraphQLSchema;
  apollo: ApolloServer<Context>;
  authenticate: Authenticate;
}

/** As the caller sent it. What is malformed is left for Apollo to report. */
export interface Operation {
  query?: unknown;
  variables?: unknown;
  operationName?: unknown;
}

/** What an operation came in. A socket's message counts as a POST. */
export interface Envelope {
  method: string;
  headers: Record<string, string | string[] | undefined>;
  search: string;
  body: unknown;
  reply?: FastifyReply;
}

export interface Answer {
  status: number;
  headers: HeaderMap;
  body: string;
}

/** Apollo writes `errors` before `data`, so a body that starts with `data` has none. */
function readyIfClean(answer: Answer, { caller }: Context): ReadyResponse | Answer {
  const isClean = answer.status === 200 && answer.body.startsWith('{"data":');
  return isClean ? new ReadyResponse(answer.body, answer.headers.get('content-type'), caller.gotStopgap) : answer;
}

/** The way of every operation to its answer, over HTTP and sockets alike: limits, caller, cache and execution. */
export class Pipeline {
  private readonly admission: Admission;

  constructor(
    private readonly services: Services,
    readonly endpoint: Endpoint,
  ) {
    this.admission = new Admission(endpoint.schema);
  }

  /** Throws when a limit is exceeded. Undefined for what cannot be parsed, which `answer` then reports. */
  admit({ query, variables, operationName }: Operation, { trace }: Caller): DocumentNode | undefined {
    const document = typeof query === 'string' && query ? this.admission.admit(query, variables) : undefined;
    if (trace) Object.assign(trace, traceOperation(this.endpoint.schema, document, operationName));
    return document;
  }

  contextFor(caller: Caller): Promise<Context> {
    return createContext(this.services, this.endpoint.authenticate, caller);
  }

  /** An operation that reads only published content is answered from a ready buffer. */
  async answer(
    operation: Operation,
    document: DocumentNode | undefined,
    caller: Caller,
    envelope: Envelope,
  ): Promise<ReadyResponse | Answer> {
    if (!document || !this.admission.readsOnlyPublished(document)) {
      return this.execute(envelope, await this.contextFor(caller));
    }

    const context = await publishedContext(this.services, caller, envelope.reply);
    if (caller.trace) caller.trace.routine = true;
    const { query, variables, operationName } = operation;
    // Only parts whose depth is known, since the rest of a body could overflow the stack.
    const name = typeof operationName === 'object' ? operationName && {} : operationName;
    const key = JSON.stringify([envelope.headers.accept, query, variables, name]);
    return this.services.published.through(context.release, key, async () =>
      readyIfClean(await this.execute(envelope, context), context),
    );
  }

  private async execute({ method, headers, search, body }: Envelope, context: Context): Promise<Answer> {
    const headerMap = new HeaderMap(Object.entries(headers).map(([name, value]) => [name, String(value)]));
    const response = await this.endpoint.apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: { method, headers: headerMap, search, body },
      context: () => Promise.resolve(context),
    });
    if (response.body.kind !== 'complete') throw new Error('Incremental delivery is not switched on.');
    return { status: response.status ?? 200, headers: response.headers, body: response.body.string };
  }
}
