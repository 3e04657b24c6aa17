import { FIELD_NOUNS, listed, NOUNS, say, sentences, type Message, type Words } from './messages';

export type ErrorCode =
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'BANNED'
  | 'BAD_USER_INPUT'
  | 'NOT_FOUND'
  | 'CONFLICT'
  | 'RATE_LIMITED'
  | 'INSUFFICIENT_FUNDS'
  | 'PRICE_CHANGED'
  | 'BAG_FULL'
  | 'NOT_ALLOWED'
  | 'INVALID_CONTENT'
  | 'MAINTENANCE'
  | 'CLIENT_TOO_OLD'
  | 'UNAVAILABLE';

/** An expected failure. Its message and details reach the caller; any other error is masked. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly said: Message,
    readonly details: Record<string, unknown> = {},
  ) {
    super(said.en);
  }
}

/** Stops start-up or a command with one sentence and no stack. */
export class StartupError extends Error {}

/** Another process has the embedded database open. */
export class FolderInUse extends StartupError {}

/** `message` continues the field's name ("must be at least 1"); `rule` and `params` let a client word it itself. */
export interface FieldProblem {
  path: string;
  message: Message;
  rule?: string;
  params?: Record<string, unknown>;
}

const withoutInput = (path: string) => path.replace(/^input\./, '');
const nounOf = (path: string): Words => ({ en: path, zh: FIELD_NOUNS.get(path) ?? path });

/** `nameOf` gives the name that people know a path by. */
export function invalidFields(fields: FieldProblem[], nameOf: (path: string) => Words | string = nounOf): Refusal {
  const problems = fields.map(({ path, message }) =>
    say('fieldProblem', { field: nameOf(withoutInput(path)), problem: message }),
  );
  return new Refusal('BAD_USER_INPUT', say('invalidFields', { problems: sentences(problems) }), {
    fields: fields.slice(0, 100),
  });
}

export function invalidField(path: string, message: Message, rule?: string): Refusal {
  return invalidFields([{ path, message, rule }]);
}

/** A name or an address that must be unique belongs to something else. The console shows it at the field. */
export function taken(path: string, message: Message): Refusal {
  return new Refusal('CONFLICT', message, { fields: [{ path, message: say('taken'), rule: 'taken' }] });
}

export function notFound(kind: keyof typeof NOUNS | Words, id: string | number): Refusal {
  return new Refusal(
    'NOT_FOUND',
    say('notFound', { kind: typeof kind === 'string' ? { en: kind, zh: NOUNS[kind] } : kind, id }),
  );
}

/** For logs and the command line, which speak English. */
export const summarise = (items: string[], separator = ', '): string => listed(items, [separator, separator]).en;
