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

/** The settings name no database that Castellan has used. */
export class NoDatabase extends StartupError {}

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

/** A path in Chinese, step by step. `labelOf` is asked for each name in turn, and items count from 1. */
export function nameOfPath(path: string, labelOf?: (name: string) => string | undefined): Words {
  const steps = path
    .split('.')
    .map((step) => (/^\d+$/.test(step) ? Number(step) + 1 : (labelOf?.(step) ?? FIELD_NOUNS.get(step) ?? step)));
  const en = withoutInput(path);
  return { en, zh: steps.slice(en === path ? 0 : 1).join(' › ') };
}

type NameOf = (path: string) => Words | string;

function fieldsRefusal(fields: FieldProblem[], nameOf: NameOf): ConstructorParameters<typeof Refusal> {
  const problems = fields.map(({ path, message }) => say('fieldProblem', { field: nameOf(path), problem: message }));
  return ['BAD_USER_INPUT', say('invalidFields', { problems: sentences(problems) }), { fields: fields.slice(0, 100) }];
}

/** Raised where no labels are at hand. The guard words it again with those of the schema. */
export class InvalidArguments extends Refusal {
  constructor(
    readonly problems: FieldProblem[],
    nameOf: NameOf = nameOfPath,
  ) {
    super(...fieldsRefusal(problems, nameOf));
  }
}

/** `nameOf` gives the name that people know a path by. */
export function invalidFields(fields: FieldProblem[], nameOf?: NameOf): Refusal {
  if (!nameOf) return new InvalidArguments(fields);
  return new Refusal(...fieldsRefusal(fields, (path) => nameOf(withoutInput(path))));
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

/** The code of one of Node's errors, such as ENOENT. Empty when there is none. */
export const codeOf = (error: unknown): string => (error instanceof Error && 'code' in error ? String(error.code) : '');
