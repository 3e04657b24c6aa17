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
    message: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

/** Stops start-up or a command with one sentence and no stack. */
export class StartupError extends Error {}

/** Another process has the embedded database open. */
export class FolderInUse extends StartupError {}

/** `message` continues the field's name ("must be at least 1"); `rule` and `params` let a client translate it. */
export interface FieldProblem {
  path: string;
  message: string;
  rule?: string;
  params?: Record<string, unknown>;
}

const PROBLEMS_IN_MESSAGE = 5;

export function invalidFields(fields: FieldProblem[]): Refusal {
  const sentences = fields.map(({ path, message }) => `${path.replace(/^input\./, '')} ${message}.`);
  return new Refusal('BAD_USER_INPUT', summarise(sentences, ' '), { fields: fields.slice(0, 100) });
}

export function invalidField(path: string, message: string, rule?: string): Refusal {
  return invalidFields([{ path, message, rule }]);
}

/** A name or an address that must be unique belongs to something else. The console shows it at the field. */
export function taken(path: string, message: string): Refusal {
  return new Refusal('CONFLICT', message, { fields: [{ path, message: 'is taken', rule: 'taken' }] });
}

export function notFound(kind: string, id: string | number): Refusal {
  return new Refusal('NOT_FOUND', `There is no ${kind} "${id}".`);
}

/** The first few items, and how many were left out. */
export function summarise(items: string[], separator = ', '): string {
  const shown = items.slice(0, PROBLEMS_IN_MESSAGE).join(separator);
  return items.length > PROBLEMS_IN_MESSAGE ? `${shown} (and ${items.length - PROBLEMS_IN_MESSAGE} more)` : shown;
}
