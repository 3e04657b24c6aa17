import type { FormattedExecutionResult } from 'graphql';
import { Refusal } from '../core/errors';
import { jsonLength } from '../core/json';
import { say } from '../core/messages';
import type { Context } from './context';

const TIMES_THE_CONTENT = 3;
/** Beside content: for an answer's own frame, or for the schema, saves and mail. */
const ALLOWANCE = { contentOnly: 64 * 1024, other: 8 * 1024 * 1024 };
/** A large answer counts as one more request for each so many characters. */
const WORTH_A_REQUEST = 100 * 1024;

/**
 * Refuses an answer that long aliases or many arguments have blown up, before it is written out. Until then its copies
 * share their text. Staff are trusted with exports and whole tables.
 */
export function checkAnswerSize(answer: FormattedExecutionResult, context: Context, isContentOnly: boolean) {
  const { actor, release, services } = context;
  if (actor.kind === 'STAFF' || actor.kind === 'API_KEY') return undefined;
  const limit = TIMES_THE_CONTENT * release.sizeOf() + ALLOWANCE[isContentOnly ? 'contentOnly' : 'other'];
  const length = jsonLength(answer, limit);
  if (actor.token)
    services.rateLimits.chargePlayer(actor.id, actor.token.version, Math.floor(length / WORTH_A_REQUEST));
  if (length <= limit) return undefined;
  const message = say('answerTooLarge', { limit });
  return new Refusal('BAD_USER_INPUT', message, { limit: 'answerSize' });
}
