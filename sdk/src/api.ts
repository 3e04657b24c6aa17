import { CastellanError, isTransient } from './errors.js';
import { BUILT_IN, type Catalogue, type GameSchema } from './game-schema.js';
import type { Mutations, Queries } from './generated/schema.js';
import { operation, type AnyFields, type Fields, type Picked } from './operation.js';
import type { Session } from './session.js';
import { newRequestId } from './util.js';

/** Calls one field of the schema, and types the result by the fields that were asked for. */
export type Caller<All extends Catalogue<All>> = <
  Name extends keyof All & string,
  const Asked extends Fields<All[Name]['result']>,
>(
  name: Name,
  args: All[Name]['args'],
  fields: Asked,
) => Promise<Picked<All[Name]['result'], Asked>>;

/** A document from GraphQL Code Generator with `documentMode: 'string'`, which carries its own types. */
export interface TypedDocument<Result, Variables> {
  __apiType?: (variables: Variables) => Result;
  toString(): string;
}

export interface Api {
  /** Any query: `query('inbox', { first: 5 }, [{ nodes: ['id', 'title'] }])`. */
  query: Caller<Queries>;
  /** Any mutation. It gets a `requestId`, and is retried where that makes it safe. */
  mutate: Caller<Mutations>;
  /** Any document. `$requestId` is filled in, and a mutation is retried only if its one field takes that. */
  request: <Result = unknown, Variables extends object = object>(
    document: string | TypedDocument<Result, Variables>,
    variables?: Variables,
  ) => Promise<Result>;
}

const FINISHED_WITHIN = 10 * 60_000;
/** For each mutation, so that a run of failed saves cannot push a purchase out. */
const MOST_UNANSWERED = 50;

/** A `requestId` covers one field, so repeating a document with a second would do that one twice. */
function isOneKeyedChange(document: string): boolean {
  const code = document.replace(/"""[^]*?"""|"(\\.|[^"\\])*"|#.*/g, ' ');
  let rest = code.slice(code.search(/\bmutation\b/)).replace(/\([^)]*\)/g, '');
  rest = rest.slice(rest.indexOf('{') + 1);
  while (/{[^{}]*}/.test(rest)) rest = rest.replace(/{[^{}]*}/g, ' ');
  const fields = rest.slice(0, rest.indexOf('}')).replace(/\w+\s*:|__typename|,/g, ' ');
  return /^\s*\w+\s*$/.test(fields) && /\brequestId\s*:\s*\$requestId\b/.test(code);
}

export function createApi(session: Session, own: GameSchema = BUILT_IN): Api {
  // The methods of a module that is off are left for the server to refuse.
  const schema = {
    queries: { ...BUILT_IN.queries, ...own.queries },
    mutations: { ...BUILT_IN.mutations, ...own.mutations },
    secret: own.secret,
  };

  /** By mutation or document: the calls that got no answer, and so may have happened. Oldest first. */
  const unanswered = new Map<string, { call: string; requestId: string; until: number }[]>();
  const openCalls = (kind: string) => (unanswered.get(kind) ?? []).filter(({ until }) => Date.now() < until);
  const callOf = (args?: object) => JSON.stringify([session.current?.account.id, { ...args, requestId: undefined }]);

  /** The same call again finishes the unanswered one, so that a player who tries again does not pay twice. */
  function idFor(kind: string, args?: { requestId?: string | null }): string {
    const call = callOf(args);
    return args?.requestId ?? openCalls(kind).find((open) => open.call === call)?.requestId ?? newRequestId();
  }

  /** `requestId` is null when nothing makes a repeat safe. */
  async function change(kind: string, requestId: string | null, query: string, variables?: object) {
    const call = callOf(variables);
    const others = () => openCalls(kind).filter((open) => open.requestId !== requestId);
    try {
      const answer = await session.send({ query, variables }, { repeatable: requestId !== null });
      if (unanswered.has(kind)) unanswered.set(kind, others());
      return answer;
    } catch (error) {
      if (requestId && CastellanError.is(error)) error.requestId = requestId;
      if (requestId && isTransient(error)) {
        const calls = [...others(), { call, requestId, until: Date.now() + FINISHED_WITHIN }];
        unanswered.set(kind, calls.slice(-MOST_UNANSWERED));
      }
      throw error;
    }
  }

  async function query(name: string, args: object, fields: AnyFields) {
    const data = await session.send(operation('query', name, args, fields, schema), { repeatable: true });
    return (data as { result: unknown }).result;
  }

  async function mutate(name: string, args: object, fields: AnyFields) {
    const requestId = schema.mutations[name]?.requestId && !schema.secret.includes(name) ? idFor(name, args) : null;
    const request = operation('mutation', name, requestId ? { ...args, requestId } : args, fields, schema);
    return ((await change(name, requestId, request.query, request.variables)) as { result: unknown }).result;
  }

  function request(document: { toString(): string }, variables?: object) {
    const text = document.toString();
    if (!/\bmutation\b/.test(text)) return session.send({ query: text, variables }, { repeatable: true });
    const takesId = /\$requestId\b/.test(text) && !text.split(/\W+/).some((word) => schema.secret.includes(word));
    const requestId = takesId ? idFor(text, variables) : null;
    return change(
      text,
      isOneKeyedChange(text) ? requestId : null,
      text,
      requestId ? { ...variables, requestId } : variables,
    );
  }

  return { query, mutate, request } as Api;
}
