import { Readable } from 'node:stream';
import {
  getOperationAST,
  GraphQLError,
  OperationTypeNode,
  parse,
  type ExecutionArgs,
  type GraphQLFormattedError,
} from 'graphql';
import type { ServerOptions, SubscribePayload } from 'graphql-ws';
import { newId } from '../core/crypto';
import { Refusal } from '../core/errors';
import { SMALL } from '../core/load';
import type { Logger } from '../core/log';
import { say } from '../core/messages';
import type { Caller } from '../graphql/context';
import { formatError, toPublicError } from '../graphql/format-error';
import { codesOf, type Trace } from '../graphql/trace';
import { STOPPING, type Drain } from './drain';
import type { Endpoint } from './endpoint';
import type { Monitor } from './monitor';
import type { SocketLink } from './socket-link';

interface Connected {
  link: SocketLink;
  caller: Caller;
}

type Started = ExecutionArgs | readonly GraphQLError[];

const AS_POST = { method: 'POST', headers: { 'content-type': 'application/json' }, search: '' };
/** graphql-ws executes whatever it is given, and then tells the client that the operation is complete. */
const NOTHING_LEFT = parse('{ __typename }');

/** The messages that open a connection or a subscription stay in memory for as long as those last. */
export const TOO_LARGE_TO_KEEP = new Refusal('BAD_USER_INPUT', say('messageTooLarge', { limit: SMALL }));

const asErrors = (errors: GraphQLFormattedError[]) =>
  errors.map((error) => Object.assign(new GraphQLError(error.message), { toJSON: () => error }));

/** The hooks with which graphql-ws sends a socket's operations down the pipeline. */
export function socketOperations(endpoint: Endpoint, log: Logger, monitor: Monitor, drain: Drain) {
  async function start({ link, caller }: Connected, id: string, payload: SubscribePayload): Promise<Started> {
    if (drain.phase === 'closing') throw STOPPING;
    const { query, variables = null, operationName = null } = payload;
    const { isLargeMessage } = link;
    const pipeline = await endpoint.pipelineFor(caller);
    const { schema } = pipeline.served;
    const admitted = await pipeline.admit(payload, caller);
    const operation = admitted && getOperationAST(admitted.document, operationName);
    if (admitted && operation?.operation === OperationTypeNode.SUBSCRIPTION) {
      if (isLargeMessage) throw TOO_LARGE_TO_KEEP;
      const { document } = admitted;
      const errors = admitted.errors.map((error) => formatError(error, log, caller));
      if (errors.length > 0) return asErrors(errors);
      const contextValue = await pipeline.contextFor(caller);
      return { schema, document, variableValues: variables, operationName, contextValue };
    }

    const body = { query, variables, operationName };
    const answer = await pipeline.answer(body, admitted, caller, { ...AS_POST, body });
    // The protocol has a message for an operation that cannot run. Wrong variables are a result like any other.
    if ('status' in answer && answer.status !== 200 && (!operation || admitted.errors.length > 0)) {
      return asErrors((JSON.parse(answer.body) as { errors: GraphQLFormattedError[] }).errors);
    }
    link.sendResult(id, 'status' in answer ? answer.body : await answer.whole());
    return { schema, document: NOTHING_LEFT };
  }

  /** Each operation is recorded once: at its answer or, for a subscription, when it has started. */
  async function startRecorded({ link, caller }: Connected, id: string, payload: SubscribePayload) {
    const [trace, startedAt]: [Trace, number] = [{}, performance.now()];
    const { requestId } = caller;
    const started = await start({ link, caller: { ...caller, trace } }, id, payload).catch((error: unknown) =>
      asErrors([toPublicError(error, log, caller)]),
    );
    if (!('schema' in started)) trace.errors = codesOf(started.map((error) => error.toJSON()));
    const milliseconds = performance.now() - startedAt;
    monitor.record({ requestId, method: 'WS', route: '/graphql', status: 200, milliseconds }, trace);
    return started;
  }

  return {
    onSubscribe: ({ extra: { link, caller } }, id, payload) =>
      caller && link.track(drain.track(startRecorded({ link, caller }, id, payload))),
    execute: () => Readable.from([]),
    onNext({ extra: { caller } }, _id, _payload, _args, { data, errors }) {
      return (
        errors && {
          data,
          errors: errors.map((error) =>
            formatError(error, log, caller ?? { requestId: newId(), header: () => undefined }),
          ),
        }
      );
    },
  } satisfies ServerOptions<Record<string, unknown>, Pick<Connected, 'link'> & Partial<Connected>>;
}
