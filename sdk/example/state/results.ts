// What the methods return. The types of `Schema` have every field, and gain more as the schema grows.
import type { Client } from '../../src/index';

type Result<Method extends (...args: never[]) => unknown> = Awaited<ReturnType<Method>>;

export type Character = Result<Client['characters']['get']>;
export type Mail = Result<Client['mail']['claim']>;
export type Puzzle = Result<Client['puzzle']['progress']>;
export type Adventure = Result<Client['adventure']['progress']>;
export type Battle = Result<Client['adventure']['startBattle']>;
export type MallOffer = Result<Client['mall']['offers']>[number];
export type Announcement = Result<Client['announcements']['list']>[number];
export type BagCell = Character['bag'][number];
export type Balance = Result<Client['balances']>[number];
export type Reward = Result<Client['mall']['purchase']>['goods'];
export type CalendarStanding = Result<Client['calendars']['standings']>[number];
export type Standings = Result<Client['scores']['standings']>;
