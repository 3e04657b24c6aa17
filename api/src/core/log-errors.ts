import { MASK, maskPersonalText } from './command/masking';
import { toStorable, truncate } from './text';

const SECRETS = [
  // Staff tokens, API keys, links and signing secrets.
  /\b(?:[a-z]{3}|whsec)_[\w+/-]{43}(?![\w-])=?/g,
  // Players' tokens.
  /\beyJ[\w-]+\.[\w-]+\.[\w-]+/g,
  // All of a web address but its scheme: its user, path and fragment may each be a credential.
  /(?<=\b(?:https?|smtps?|postgres|postgresql):\/\/)[^\s"'`]+/g,
];
const MAX_CAUSES = 3;
const MAX_MESSAGE_LENGTH = 2000;

/** Prisma quotes the whole call, with its values, and ends with what was wrong. */
const withoutQuotedCall = ({ name, message }: Error) =>
  name.startsWith('PrismaClient') ? (message.trim().split('\n').at(-1) ?? '') : message;

/** What went wrong, with credentials and email and IP addresses hidden. */
export function safeMessage(error: unknown): string {
  const message = truncate(error instanceof Error ? withoutQuotedCall(error) : String(error), MAX_MESSAGE_LENGTH);
  return maskPersonalText(SECRETS.reduce((text, secret) => text.replace(secret, MASK), toStorable(message)));
}

/** An error for the log. Its other properties are left out, since drivers put rows and requests in them. */
export function describeError(error: unknown, depth = 0): object {
  const message = safeMessage(error);
  if (!(error instanceof Error)) return { message };
  const frames = error.stack?.split('\n').filter((line) => line.startsWith('    at ')) ?? [];
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return {
    type: error.name,
    code: 'code' in error ? safeMessage(error.code) : undefined,
    message,
    stack: [`${error.name}: ${message}`, ...frames].join('\n'),
    cause: cause === undefined || depth >= MAX_CAUSES ? undefined : describeError(cause, depth + 1),
  };
}
