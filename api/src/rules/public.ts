// What a studio imports as `castellan/rules`. It imports nothing, so that it ships as one declaration file.

/**
 * The studio's own names, which its generated types fill in:
 *
 *     interface Game {
 *       content: { stages: Table<Stage>; gameSettings: Frozen<GameSettings> };
 *       state: { stageRecords: StateRows<StageRecord>; pity: StateRow<Pity> };
 *       mutations: { clearStage: { args: { stageId: string }; result: StageRecord } };
 *       queries: { odds: { args: {}; result: number; public: true } };
 *     }
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Game {}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Without generated types, every name is allowed.
type Unchecked = any;
type Part<Name extends string, Otherwise> = Game extends Record<Name, infer Given> ? Given : Otherwise;
type AnyOperations = Record<string, { args: Unchecked; result: unknown }>;
type Awaitable<Value> = Value | PromiseLike<Value>;

export type Frozen<Value> = Value extends Date
  ? Value
  : Value extends object
    ? { readonly [Key in keyof Value]: Frozen<Value[Key]> }
    : Value;

/** The same in every language, or English and Simplified Chinese. */
export type Text = string | { readonly en: string; readonly zh?: string | null };

/** A table of the release that the player is served, with its `@serverOnly` fields. */
export interface Table<Row> {
  /** Ends the rule with `NOT_FOUND` if there is none. */
  get(id: string): Frozen<Row>;
  find(id: string): Frozen<Row> | undefined;
  /** In the table's own order. */
  all(): readonly Frozen<Row>[];
}

/** By plural name. A singleton is its one row. */
export type Content = Part<'content', Record<string, Unchecked>>;

/** A player's rows of one `@playerState` type. `Input` is `Row` with the fields that have a default left optional. */
export interface StateRows<Row, Input = Row> {
  /** Ends the rule with `NOT_FOUND` if there is none. */
  get(id: string): Promise<Row>;
  find(id: string): Promise<Row | undefined>;
  all(): Promise<Row[]>;
  /** Adds or replaces the whole row, and gives it as it is stored. */
  put(row: Frozen<Input>): Promise<Row>;
  remove(id: string): Promise<void>;
}

/** A `@playerState` type with one row for each player. */
export interface StateRow<Row, Input = Row> {
  /** The declared defaults, until the first `put`. */
  get(): Promise<Row>;
  put(row: Frozen<Input>): Promise<Row>;
}

export type State = Part<'state', Record<string, Unchecked>>;

/** The built-in type `Reward` fits. Amounts are whole numbers, from 0. */
export interface Reward {
  readonly currencies?: readonly { readonly currencyId: string; readonly amount: number }[] | null;
  readonly items?: readonly { readonly itemId: string; readonly quantity: number }[] | null;
  /** For the character. */
  readonly experience?: number | null;
}

export interface Why {
  /** What the ledger says that it was for. Default: the argument that names the rule's subject. */
  subjectId?: string;
}

export interface Mail {
  title: Text;
  body?: Text;
  /** With one, the mail never expires. */
  reward?: Reward | null;
}

/** It includes its start and not its end. */
export interface Period {
  /** The date on which it starts in the game's zone, such as 2031-03-03. */
  readonly key: string;
  readonly startsAt: Date;
  readonly endsAt: Date;
}

export interface CalendarStanding {
  readonly calendarId: string;
  readonly claimedDays: number;
  readonly canClaim: boolean;
  readonly nextClaimAt: Date | null;
}

/** What one opening of a chest drew. */
export interface Prize {
  /** Its place in the chest's prizes, from 0. */
  readonly index: number;
  readonly tag: string | null;
  readonly rare: boolean;
  readonly reward: Reward;
}

/** Items belong to the character that the argument `characterId` names, or else to the account's only one. */
export interface PlayerView {
  readonly id: string;
  readonly state: { readonly [Name in keyof State]: Omit<State[Name], 'put' | 'remove'> };
  createdAt(): Promise<Date>;
  balance(currencyId: string): Promise<number>;
  /** Null unless the currency refills and is below its cap. */
  nextRefillAt(currencyId: string): Promise<Date | null>;
  countItems(itemId: string): Promise<number>;
  /** In the board's current period. Null without a score. */
  scoreStanding(boardId: string): Promise<{ score: number; rank: number } | null>;
  /** One for each reward calendar that is open. */
  calendarStandings(): Promise<CalendarStanding[]>;
}

/** Await every call. One that is refused ends the rule and undoes all of it, so there is nothing to catch. */
export interface Player extends PlayerView {
  readonly state: State;
  /** Refuses with `INSUFFICIENT_FUNDS`. */
  spend(currencyId: string, amount: number, why?: Why): Promise<void>;
  /** Refuses with `BAG_FULL`. */
  reward(reward: Reward, why?: Why): Promise<void>;
  /** With a full bag, the whole reward waits in a mail under this title. */
  rewardOrMail(reward: Reward, title: Text, why?: Why): Promise<'paid' | 'mailed'>;
  /** Refuses with `BAG_FULL`. */
  giveItems(itemId: string, quantity: number): Promise<void>;
  /** Refuses with `NOT_ALLOWED` if the bag holds fewer. */
  takeItems(itemId: string, quantity: number): Promise<void>;
  sendMail(mail: Mail): Promise<void>;
  /** Gives what the board then holds for the player: their best, latest or sum. */
  postScore(boardId: string, score: number): Promise<{ score: number; changed: boolean }>;
  /** Draws up to 100 prizes and pays them, by mail if the bag is full. It takes neither the chest's price nor its item. */
  openChest(chestId: string, count?: number): Promise<Prize[]>;
  /** Pays today's reward if one is due, and gives its day, from 1. Otherwise it gives null. */
  claimCalendar(calendarId: string): Promise<number | null>;
}

/** No client can foresee these, and a command that runs again draws the same. */
export interface Random {
  /** From 0 up to, but without, 1. */
  next(): number;
  /** A whole number, with both ends. */
  between(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item;
  /** A copy. */
  shuffle<Item>(items: readonly Item[]): Item[];
  /** For a new row of state. */
  id(): string;
}

/** What a `@public` operation gets. */
export interface PublicContext {
  readonly content: Content;
  /** The server's time when the rule began. */
  readonly now: Date;
  /** The game's day and week around `now`, which turn at the hour and in the zone of the game settings. */
  readonly today: Period;
  readonly thisWeek: Period;
  /** Ends the rule with `NOT_ALLOWED`. `details` reach the client as `extensions.details`. */
  readonly refuse: (message: Text, details?: Record<string, string | number | boolean | null>) => never;
  /** Writes a line to the server's log. */
  readonly log: (message: string, details?: Record<string, unknown>) => void;
}

export interface QueryContext extends PublicContext {
  readonly player: PlayerView;
}

/** What a mutation and a hook get. */
export interface RuleContext extends PublicContext {
  readonly player: Player;
  readonly random: Random;
}

type Implementations<Declared, Context> = {
  [Name in keyof Declared]?: Declared[Name] extends { args: infer Args; result: infer Result }
    ? (
        context: Declared[Name] extends { public: true } ? PublicContext : Context,
        args: Args,
      ) => Awaitable<Frozen<Result>>
    : never;
};

export type Rules = Implementations<Part<'mutations', AnyOperations>, RuleContext> &
  Implementations<Part<'queries', unknown>, QueryContext>;

export interface Purchase {
  readonly id: string;
  readonly mallPriceId: string;
  readonly quantity: number;
  readonly currencyId: string;
  readonly paid: number;
}

/** A purchase with real money. */
export interface Payment {
  readonly id: string;
  readonly store: string;
  readonly productId: string;
  readonly quantity: number;
  /** A decimal, such as "4.99", for the whole quantity. Null, like `currency`, when the store has not told it. */
  readonly amount: string | null;
  readonly currency: string | null;
  readonly sandbox: boolean;
}

/** Each runs inside the command that it is named for, and may wait for nothing but `player`. */
export interface Hooks {
  accountCreated?: (context: RuleContext) => Awaitable<void>;
  /** Also for a new account, after `accountCreated`. */
  signedIn?: (context: RuleContext, signIn: { readonly isNewAccount: boolean }) => Awaitable<void>;
  purchased?: (context: RuleContext, purchase: Purchase) => Awaitable<void>;
  /** Once for each payment, when its product has been paid or mailed. A refund takes back what this gives too. */
  paymentDelivered?: (context: RuleContext, payment: Payment) => Awaitable<void>;
  /** `share` is the part of a delivered payment that has just been refunded: 1 for all, and negative for a reversal. */
  paymentRefunded?: (context: RuleContext, payment: Payment & { readonly share: number }) => Awaitable<void>;
  /** For the mutation `openChest`, once the prizes are paid. Not for `player.openChest`. */
  chestOpened?: (
    context: RuleContext,
    opening: { readonly chestId: string; readonly prizes: readonly Prize[] },
  ) => Awaitable<void>;
  codeRedeemed?: (
    context: RuleContext,
    gift: { readonly giftCodeId: string; readonly name: string },
  ) => Awaitable<void>;
}

type FieldPath<Row> = (keyof Row & string) | `${keyof Row & string}.${string}`;

export interface CheckContext<Row> {
  /** As it would be after the publish. */
  readonly content: Content;
  readonly now: Date;
  /** Blocks the publish. The message continues the field's name: "must be after the start". */
  readonly problem: (field: FieldPath<Row>, message: Text) => void;
  /** Must be accepted before the publish. */
  readonly warning: (field: FieldPath<Row>, message: Text) => void;
}

type RowOf<Held> = 0 extends 1 & Held ? Unchecked : Held extends { all(): readonly (infer Row)[] } ? Row : Held;

/** By plural name. Each is called for every row of its table, at every review. */
export type Checks = {
  [Name in keyof Content]?: (context: CheckContext<RowOf<Content[Name]>>, row: RowOf<Content[Name]>) => void;
};

/** Implements fields of `extend type Mutation` and `extend type Query`. */
export const defineRules = (rules: Rules): Rules => rules;

export const defineHooks = (hooks: Hooks): Hooks => hooks;

export const defineChecks = (checks: Checks): Checks => checks;
