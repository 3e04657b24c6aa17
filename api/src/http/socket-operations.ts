import { Readable } from 'node:stream';
import {
  getOperationAST,
  GraphQLError,
  OperationTypeNode,
  parse,
  validate,
  type ExecutionArgs,
  type GraphQLFormattedError,
} from 'graphql';
import type { ServerOptions, SubscribePayload } from 'graphql-ws';
import type { WebSocket } from 'ws';
import { newId } from '../core/crypto';
import type { Logger } from '../core/log';
import type { Caller } from '../graphql/context';
import { formatError, toPublicError } from '../graphql/format-error';
import { codesOf, type Trace } from '../graphql/trace';
import { STOPPING, type Drain } from './drain';
import type { Monitor } from './monitor';
import type { Pipeline } from './pipeline';

interface Connected {
  socket: WebSocket;
  caller: Caller;
}

type Started = ExecutionArgs | readonly GraphQLError[];

const AS_POST = { method: 'POST', headers: { 'content-type': 'application/json' }, search: '' };
/** graphql-ws executes whatever it is given, and then tells the client that the operation is complete. */
const NOTHING_LEFT = parse('{ __typename }');

const asErrors = (errors: GraphQLFormattedError[]) =>
  errors.map((error) => Object.assign(new GraphQLError(error.message), { toJSON: () => error }));

/** The answer is JSON already, which graphql-ws would only take as an object to serialise again. */
function sendAnswer(socket: WebSocket, id: string, json: string | Buffer): void {
  socket.send(`{"id":${JSON.stringify(id)},"type":"next","payload":${json.toString()}}`);
}

/** The hooks with which graphql-ws sends a socket's operations down the pipeline. */
export function socketOperations(pipeline: Pipeline, log: Logger, monitor: Monitor, drain: Drain) {
  const { schema } = pipeline.endpoint;

  async function start({ socket, caller }: Connected, id: string, payload: SubscribePayload): Promise<Started> {
    if (drain.phase === 'closing') throw STOPPING;
    const { query, variables = null, operationName = null } = payload;
    const document = pipeline.admit(payload, caller);
    const operation = document && getOperationAST(document, operationName);
    if (document && operation?.operation === OperationTypeNode.SUBSCRIPTION) {
      const errors = validate(schema, document).map((error) => formatError(error, log, caller.requestId));
      if (errors.length > 0) return asErrors(errors);
      const contextValue = await pipeline.contextFor(caller);
      return { schema, document, variableValues: variables, operationName, contextValue };
    }

    const body = { query, variables, operationName };
    const answer = await pipeline.answer(body, document, caller, { ...AS_POST, body });
    // The protocol has a message for an operation that cannot run. Wrong variables are a result like any other.
    if ('status' in answer && answer.status !== 200 && (!operation || validate(schema, document).length > 0)) {
      return asErrors((JSON.parse(answer.body) as { errors: GraphQLFormattedError[] }).errors);
    }
    sendAnswer(socket, id, answer.body);
    return { schema, document: NOTHING_LEFT };
  }

  /** Each operation is recorded once: at its answer or, for a subscription, when it has started. */
  async function startRecorded({ socket, caller }: Connected, id: string, payload: SubscribePayload) {
    const [trace, startedAt]: [Trace, number] = [{}, performance.now()];
    const { requestId } = caller;
    const started = await start({ socket, caller: { ...caller, trace } }, id, payload).catch((error: unknown) =>
      asErrors([toPublicError(error, log, requestId)]),
    );
    if (!('schema' in started)) trace.errors = codesOf(started.map((error) => error.toJSON()));
    const milliseconds = performance.now() - startedAt;
    monitor.record({ requestId, method: 'WS', route: '/graphql', status: 200, milliseconds }, trace);
    return started;
  }

  return {
    onSubscribe: ({ extra: { socket, caller } }, id, payload) =>
      caller && drain.track(startRecorded({ socket, caller }, id, payload)),
    execute: () => Readable.from([]),
    onNext({ extra: { caller } }, _id, _payload, _args, { data, errors }) {
      return errors && { data, errors: errors.map((error) => formatError(error, log, caller?.requestId ?? newId())) };
    },
  } satisfies ServerOptions<Record<string, unknown>, Pick<Connected, 'socket'> & Partial<Connected>>;
}
