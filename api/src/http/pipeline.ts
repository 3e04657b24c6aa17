import { HeaderMap, type ApolloServer } from '@apollo/server';
import type { FastifyReply } from 'fastify';
import type { GraphQLSchema } from 'graphql';
import { isJsonObject } from '../core/json';
import { SMALL } from '../core/load';
import { letOthersIn } from '../core/pace';
import type { Services } from '../core/services';
import { Admission, type Admitted } from '../graphql/admission';
import { CompiledOperations } from '../graphql/compiled';
import { createContext, onItsSchema, type Authenticate, type Caller, type Context } from '../graphql/context';
import type { Api } from '../graphql/directives/guard';
import { finish, writeResult, type OperationContext } from '../graphql/server';
import { traceOperation } from '../graphql/trace';
import { checkVariableSize } from '../graphql/variable-size';
import { ReadyResponse } from '../routing';
import { publishedContext, varyByLanguage } from './published-context';

interface Served {
  api: Api;
  schema: GraphQLSchema;
  apollo: ApolloServer<OperationContext>;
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
  headers: Record<string, string>;
  body: string;
}

/** Apollo writes `errors` before `data`, so a body that starts with `data` has none. */
async function readyIfClean(answer: Answer, { caller }: Context): Promise<ReadyResponse | Answer> {
  // The first look at a long string joins its parts, which deserves a turn apart from writing them.
  if (answer.body.length > SMALL) await letOthersIn();
  const isClean = answer.status === 200 && answer.body.startsWith('{"data":');
  return isClean ? ReadyResponse.of(answer.body, answer.headers['content-type'], caller.gotStopgap) : answer;
}

/** The values of `Accept` for which there is nothing to negotiate. */
const TAKES_JSON = new Set<unknown>([undefined, '*/*', 'application/json']);
const AS_JSON = { 'content-type': 'application/json; charset=utf-8' };

const SCHEMA_SIZE = 1024 * 1024;

/** About how long the content and the schema in its answer are. */
function costOf({ release }: Context, admitted: Admitted | undefined): number {
  const sizeOf = (field: string) => (field.startsWith('__') ? SCHEMA_SIZE : release.sizeOf(field));
  return [...(admitted?.wholeReads ?? [])].reduce((sum, [field, copies]) => sum + copies * sizeOf(field), 0);
}

/** The way of every operation to its answer, over HTTP and sockets alike: limits, caller, cache and execution. */
export class Pipeline {
  private readonly admission: Admission;
  private readonly compiled: CompiledOperations;

  constructor(
    private readonly services: Services,
    readonly served: Served,
  ) {
    this.admission = new Admission(served.schema, services.load.documents);
    this.compiled = new CompiledOperations(served.schema);
  }

  /** Throws when a limit is exceeded. Undefined for what cannot be parsed, which `answer` then reports. */
  async admit({ query, variables, operationName }: Operation, { trace }: Caller): Promise<Admitted | undefined> {
    const admitted = typeof query === 'string' && query ? await this.admission.admit(query, variables) : undefined;
    if (trace) Object.assign(trace, traceOperation(this.served.schema, admitted?.document, operationName));
    const { api, schema } = this.served;
    if (api === 'game' && admitted?.errors.length === 0)
      this.services.content.uses.noteDocument(schema, admitted.document);
    return admitted;
  }

  contextFor(caller: Caller, confirmsCaller = false): Promise<Context> {
    return createContext(this.services, this.served.authenticate, caller, confirmsCaller);
  }

  /** An operation that reads only published content is answered from a ready buffer. */
  async answer(
    operation: Operation,
    admitted: Admitted | undefined,
    caller: Caller,
    envelope: Envelope,
  ): Promise<ReadyResponse | Answer> {
    if (!admitted || !this.admission.readsOnlyPublished(admitted.document)) {
      const context = await this.contextFor(caller, admitted?.confirmsCaller);
      const isTrusted = context.actor.kind === 'STAFF' || context.actor.kind === 'API_KEY';
      if (admitted?.errors.length === 0 && !isTrusted) {
        checkVariableSize(this.served.schema, admitted.document, operation);
      }
      return this.executeFairly(envelope, { ...context, admitted, isContentOnly: false });
    }

    const context = onItsSchema(await publishedContext(this.services, caller, envelope.reply), caller);
    if (caller.trace) caller.trace.routine = true;
    const { query, variables, operationName } = operation;
    // Only parts whose depth is known, since the rest of a body could overflow the stack.
    const name = typeof operationName === 'object' ? operationName && {} : operationName;
    const languages = admitted.followsLanguage && varyByLanguage(context, envelope.reply);
    const key = JSON.stringify([envelope.headers.accept, languages, query, variables, name]);
    return this.services.published.through(context.release, key, () => {
      const full = { ...context, admitted, isContentOnly: true };
      return this.inLane(full, async () => readyIfClean(await this.execute(envelope, full), context));
    });
  }

  /** Counts all of a request against its caller before any of it runs. Signing in has counted a player's first. */
  private executeFairly(envelope: Envelope, context: OperationContext): Promise<Answer> {
    const { rateLimits, load } = this.services;
    const { actor, caller, admitted } = context;
    const { requests = 0, mutations = 0 } = admitted ?? {};
    if (actor.kind === 'ANONYMOUS' && mutations > 0)
      rateLimits.countAnonymousMutations(this.served.api, caller.address, mutations);
    const execute = () => this.inLane(context, () => this.execute(envelope, context));
    if (!actor.token) return execute();
    if (requests > 1) rateLimits.countPlayerRequests(actor.id, actor.token.version, requests - 1);
    return load.operations.take(actor.id, execute);
  }

  private inLane<Result>(context: OperationContext, work: () => Promise<Result>): Promise<Result> {
    const cost = costOf(context, context.admitted);
    return cost <= SMALL ? work() : this.services.load.answers.take({ cost, holds: SMALL }, work);
  }

  /** A plain POST of an operation that is sent often needs nothing of Apollo, which costs more than running it. */
  private async execute({ method, headers, search, body }: Envelope, context: OperationContext): Promise<Answer> {
    const { admitted } = context;
    const isPlain = admitted && method === 'POST' && TAKES_JSON.has(headers.accept) && isJsonObject(body);
    const result = isPlain && (await this.compiled.run(admitted, body, context));
    if (result)
      return { status: 200, headers: AS_JSON, body: writeResult(finish(result.data, result.errors, context)) };

    const headerMap = new HeaderMap(Object.entries(headers).map(([name, value]) => [name, String(value)]));
    const response = await this.served.apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: { method, headers: headerMap, search, body },
      context: () => Promise.resolve(context),
    });
    if (response.body.kind !== 'complete') throw new Error('Incremental delivery is not switched on.');
    return {
      status: response.status ?? 200,
      headers: Object.fromEntries(response.headers),
      body: response.body.string,
    };
  }
}
