import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { unmarkLongNumbers } from '../../../common/long-numbers';
import { isUnavailable, isWriteFailure } from '../core/database';
import { Refusal } from '../core/errors';
import type { Logger } from '../core/log';
import { truncate } from '../core/text';

export interface PublicError {
  message: string;
  extensions: { code: string } & Record<string, unknown>;
}

const UNAVAILABLE = new Refusal(
  'UNAVAILABLE',
  'The database is busy or out of reach. Try again in a moment, with the same requestId if you sent one.',
  { retryAfterSeconds: 1 },
);

const CANNOT_WRITE = new Refusal(
  'UNAVAILABLE',
  'The database cannot store changes just now: it is read-only, or its disk is full or failing. Try again later, with the same requestId if you sent one.',
  { retryAfterSeconds: 5 },
);

/** What a caller may learn of an error. Anything unexpected is logged and shows only the request's id. */
export function toPublicError(error: unknown, log: Logger, requestId: string): PublicError {
  if (error instanceof Refusal) return { message: error.message, extensions: { code: error.code, ...error.details } };
  if (isUnavailable(error)) {
    log.warn({ err: error, requestId }, 'The database is unavailable');
    return toPublicError(isWriteFailure(error) ? CANNOT_WRITE : UNAVAILABLE, log, requestId);
  }
  log.error({ err: error, requestId }, 'A request failed');
  return {
    message: `Something went wrong on the server. The log has more under the request id ${requestId}.`,
    extensions: { code: 'INTERNAL_SERVER_ERROR', requestId },
  };
}

/** graphql-js names the variable, and the place within it, only in the message. */
function variableProblem(message: string) {
  const variable = /^Variable "\$(\w+)"/.exec(message)?.[1];
  if (!variable) return [];
  const path = / at "([\w.[\]]+)"; /.exec(message)?.[1]?.replace(/\[(\d+)\]/g, '.$1') ?? variable;
  return [{ path, message: truncate(message.slice(message.lastIndexOf('; ') + 1).trim(), 300) }];
}

function causeOf(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError ? causeOf(error.originalError) : error;
}

/** An error without a path is about the request (syntax, validation, variables); one with a path came from a field. */
export function formatError(error: GraphQLError, log: Logger, requestId: string): GraphQLFormattedError {
  const { locations, path } = error;
  const cause = causeOf(error);
  const isNullArgument = cause instanceof GraphQLError && cause.message.startsWith('Argument "');
  if (cause instanceof Refusal || (path && !isNullArgument)) {
    return { locations, path, ...toPublicError(cause, log, requestId) };
  }
  const extensions = { code: 'BAD_USER_INPUT', fields: variableProblem(error.message) };
  return { message: unmarkLongNumbers(truncate(error.message, 1000)), locations, path, extensions };
}
