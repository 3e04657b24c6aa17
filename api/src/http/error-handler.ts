import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../core/errors';
import type { Logger } from '../core/log';
import { say } from '../core/messages';
import { toPublicError } from '../graphql/format-error';

const STATUS_BY_CODE: Record<string, number> = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  BANNED: 403,
  NOT_FOUND: 404,
  CLIENT_TOO_OLD: 426,
  RATE_LIMITED: 429,
  INTERNAL_SERVER_ERROR: 500,
  MAINTENANCE: 503,
  UNAVAILABLE: 503,
};
/** A rule of the game, or a state that has moved on. */
const STATUS_OF_OTHER_REFUSALS = 409;

/** The status with which Fastify or a plugin turned a malformed request away. */
function clientErrorStatus(error: unknown): number | undefined {
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 0;
  return status >= 400 && status < 500 ? status : undefined;
}

function asRefusal(error: unknown, status: number | undefined, { routeOptions }: FastifyRequest): unknown {
  if (status === 413) {
    const message = say('bodyTooLarge', { limit: routeOptions.bodyLimit });
    return new Refusal('BAD_USER_INPUT', message, { limit: 'bodyBytes' });
  }
  return status && error instanceof Error
    ? new Refusal('BAD_USER_INPUT', say('malformed', { cause: error.message }))
    : error;
}

/** Every route fails in the shape of a GraphQL response, so that a client needs one way to read errors. */
export function sendError(log: Logger, error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const status = clientErrorStatus(error);
  const body = toPublicError(asRefusal(error, status, request), log, {
    requestId: request.id,
    header: (name) => request.headers[name]?.toString(),
  });
  const { code, retryAfterSeconds } = body.extensions;
  // An address that cannot be decoded is refused before the request has a trace.
  request.trace = { ...request.trace, errors: [code] };
  if (typeof retryAfterSeconds === 'number') void reply.header('retry-after', retryAfterSeconds);
  return reply.code(status ?? STATUS_BY_CODE[code] ?? STATUS_OF_OTHER_REFUSALS).send({ errors: [body] });
}

export function handleErrors(http: FastifyInstance, log: Logger): void {
  http.setErrorHandler((error, request, reply) => sendError(log, error, request, reply));
  http.setNotFoundHandler((request, reply) =>
    sendError(log, new Refusal('NOT_FOUND', say('noRoute', { method: request.method })), request, reply),
  );
}
