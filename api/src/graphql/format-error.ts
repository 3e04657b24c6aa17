import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { unmarkLongNumbers } from '../../../common/long-numbers';
import { isUnavailable, isWriteFailure } from '../core/database';
import { Refusal } from '../core/errors';
import type { Logger } from '../core/log';
import { say, languageOf, inLanguage, type Message } from '../core/messages';
import { truncate } from '../core/text';
import type { Caller } from './context';

export interface PublicError {
  message: string;
  extensions: { code: string } & Record<string, unknown>;
}

const UNAVAILABLE = new Refusal('UNAVAILABLE', say('databaseUnavailable'), { retryAfterSeconds: 1 });

const CANNOT_WRITE = new Refusal('UNAVAILABLE', say('databaseCannotWrite'), { retryAfterSeconds: 5 });

type Asker = Pick<Caller, 'requestId' | 'header'>;

function worded(asker: Asker, code: string, said: Message, details: Record<string, unknown>): PublicError {
  const language = languageOf(asker.header('accept-language'));
  const wording = { messageKey: said.key, messageParams: said.paramsIn(language) };
  return { message: said[language], extensions: { code, ...(inLanguage(details, language) as object), ...wording } };
}

/** What a caller may learn of an error. Anything unexpected is logged and shows only the request's id. */
export function toPublicError(error: unknown, log: Logger, asker: Asker): PublicError {
  const { requestId } = asker;
  if (error instanceof Refusal) return worded(asker, error.code, error.said, error.details);
  if (isUnavailable(error)) {
    log.warn({ err: error, requestId }, 'The database is unavailable');
    return toPublicError(isWriteFailure(error) ? CANNOT_WRITE : UNAVAILABLE, log, asker);
  }
  log.error({ err: error, requestId }, 'A request failed');
  return worded(asker, 'INTERNAL_SERVER_ERROR', say('internalError', { requestId }), { requestId });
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
export function formatError(error: GraphQLError, log: Logger, asker: Asker): GraphQLFormattedError {
  const { locations, path } = error;
  const cause = causeOf(error);
  const isNullArgument = cause instanceof GraphQLError && cause.message.startsWith('Argument "');
  if (cause instanceof Refusal || (path && !isNullArgument)) {
    return { locations, path, ...toPublicError(cause, log, asker) };
  }
  const message = unmarkLongNumbers(error.message);
  const said = say('malformed', { cause: truncate(message, 1000) });
  return { locations, path, ...worded(asker, 'BAD_USER_INPUT', said, { fields: variableProblem(message) }) };
}
