// What a studio imports as `castellan/testing`. Its types name no other file but that of `castellan/rules`.
import type { Player } from '../../rules/public';

/** The game API's `queries` and `mutations`, which a project's generated types fill in. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface GameApi {}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Without generated types, every name is allowed.
type Unchecked = any;
type Operations<Kind extends string> =
  GameApi extends Record<Kind, infer Given> ? Given : Record<string, { args: object; result: Unchecked }>;
type Member<Operation, Name extends string> = Operation extends Record<Name, infer Type> ? Type : never;

/** Gives every field of the result that needs no argument. A refusal rejects with a `GameError`. */
export type Call<All> = <Name extends keyof All & string>(
  name: Name,
  ...args: object extends Member<All[Name], 'args'>
    ? [args?: Member<All[Name], 'args'>]
    : [args: Member<All[Name], 'args'>]
) => Promise<Member<All[Name], 'result'>>;

/** If a rule threw, the message has its file and line. */
export interface GameError extends Error {
  /** Such as `NOT_ALLOWED` or `INSUFFICIENT_FUNDS`. */
  code: string;
  extensions: Record<string, unknown>;
}

/** `query` and `mutate` do what a client does. The rest is a rule's `player`, for arranging and looking. */
export interface TestPlayer extends Player {
  query: Call<Operations<'queries'>>;
  mutate: Call<Operations<'mutations'>>;
  /** Signs in again, which runs the hook. */
  signIn(): Promise<void>;
}

/** It stands still until it is moved. */
export interface TestClock {
  now(): Date;
  set(time: Date | string): void;
  advance(by: { days?: number; hours?: number; minutes?: number; seconds?: number }): void;
}

export interface TestGame {
  /** For the SDK, or any other client. */
  readonly url: string;
  readonly clock: TestClock;
  /** A new guest. */
  newPlayer(): Promise<TestPlayer>;
  /** Adds or changes rows, by plural name, and publishes them. Gives the warnings, and rejects on a problem. */
  publish(rows: Record<string, object[]>): Promise<string[]>;
  /** Runs a document of the admin API as the owner, and gives its data. */
  admin(document: string, variables?: object): Promise<Unchecked>;
  close(): Promise<void>;
}

export interface GameOptions {
  /** Where the clock starts. Default: the real time. */
  now?: Date | string;
  /** Of `.env` and the environment only `CONTENT_DIR`, `RULES_DIR` and `MODULES` count. These go over them. */
  settings?: Record<string, string>;
}

/** Starts the project of the working folder on a database in memory, with the rows of its files published. */
export async function startGame(options: GameOptions = {}): Promise<TestGame> {
  return (await import('./test-game')).startTestGame(options);
}
