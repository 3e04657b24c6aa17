import type { StateSpec } from '../../content';
import type { Keys } from '../../core/keys';
import { Item } from '../../features/economy/bag';
import type { LockedPlayer, Payout } from '../../features/economy/player';
import { Currency, type Cause } from '../../features/economy/wallet';
import { giveChest, MOST_OPENINGS } from '../../features/engagement/chests';
import { claimIfDue, listStandings } from '../../features/engagement/reward-calendars';
import { hasScoreBoards, postScore, standingOf } from '../../features/engagement/score-boards';
import { payOrMail, sendNotice } from '../../features/messages/mail';
import { createdAtOf } from '../../features/players/accounts';
import { BODY_LIMITS, TITLE_LIMITS } from '../../features/shared/translations';
import type { Mail, Player, PlayerView, Why } from '../public';
import type { Asker, Perform } from '../run/step';
import { stateOf } from './state';
import { payoutOf, quantityOf, requireOnly, text, translated, wholeNumber, wrongValue } from './values';

interface Caller {
  execution: Asker;
  accountId: string;
  states: StateSpec[];
}

/** An id that is misspelt would otherwise count as none held, or make a mail that can never be claimed. */
function requirePublished({ command: { release } }: LockedPlayer, { currencies = [], items = [] }: Payout): void {
  for (const { currencyId } of currencies) release.get(Currency, currencyId);
  for (const { itemId } of items) release.get(Item, itemId);
}

async function countItems(player: LockedPlayer, itemId: string): Promise<number> {
  const held = (await player.bag()).reduce((sum, cell) => sum + (cell.itemId === itemId ? cell.quantity : 0), 0);
  if (held === 0) player.command.release.get(Item, itemId);
  return held;
}

async function takeItems(player: LockedPlayer, itemId: string, quantity: number): Promise<void> {
  await player.bag((bag) => bag.spend(itemId, quantity));
  player.command.describe({ movedValue: true });
}

function mailing(mail: Mail): Perform<void> {
  requireOnly('A mail', mail, ['title', 'body', 'reward']);
  const title = translated('The title of a mail', mail.title, TITLE_LIMITS.maxLength);
  const body = mail.body ? translated('The body of a mail', mail.body, BODY_LIMITS.maxLength) : title;
  const payout = payoutOf(mail.reward ?? {});
  const pays = payout.currencies.length + payout.items.length > 0 || payout.experience !== null;
  return async (player) => {
    const { command, accountId, characterId } = player;
    requirePublished(player, payout);
    // The text is the studio's, and may name the player.
    const notice = { accountIds: [accountId], namedAccountIds: [accountId], title, body, everyTime: true };
    if (!pays) return sendNotice(command, { ...notice, channel: 'SYSTEM' });
    await sendNotice(command, { ...notice, channel: 'REWARD', reward: { ...payout, characterId } });
    command.describe({ movedValue: true });
  };
}

function onBoard<Value>(boardId: string, perform: Perform<Value>): Perform<Value> {
  text('A boardId', boardId);
  return (player) => {
    if (hasScoreBoards(player.command.release)) return perform(player);
    throw new Error('Score boards are off, because a table or an operation of this game has one of their names.');
  };
}

/** A query's `player`. */
export function playerViewOf({ execution, accountId, states }: Caller, mayWrite = false): PlayerView {
  return {
    id: accountId,
    state: stateOf(execution, states, mayWrite),
    createdAt: () => execution.ask('player.createdAt', () => (player) => createdAtOf(player.command, accountId)),
    balance: (currencyId) =>
      execution.ask('player.balance', () => {
        text('A currencyId', currencyId);
        return (player) => player.balance(currencyId);
      }),
    nextRefillAt: (currencyId) =>
      execution.ask('player.nextRefillAt', () => {
        text('A currencyId', currencyId);
        return (player) => player.nextRefillAt(currencyId);
      }),
    countItems: (itemId) =>
      execution.ask('player.countItems', () => {
        text('An itemId', itemId);
        return (player) => countItems(player, itemId);
      }),
    scoreStanding: (boardId) =>
      execution.ask('player.scoreStanding', () => onBoard(boardId, (player) => standingOf(player, boardId))),
    calendarStandings: () =>
      execution.ask(
        'player.calendarStandings',
        () =>
          ({ command: { read, release, now } }) =>
            listStandings(read, release, accountId, now),
      ),
  };
}

/** The `player` of a mutation or a hook, whose ledger rows have this cause. */
export function playerOf(caller: Caller, usual: Cause, keys: Keys): Player {
  const { execution } = caller;
  function causeFor(why: Why | undefined): Cause {
    if (why !== undefined && typeof why !== 'object') throw wrongValue('The last argument', '{ subjectId }', why);
    requireOnly('The last argument', why ?? {}, ['subjectId']);
    const subjectId = why?.subjectId ?? undefined;
    return subjectId === undefined ? usual : { ...usual, subjectId: text('A subjectId', subjectId) };
  }
  function paying(reward: unknown, why?: Why): Perform<void> {
    const [payout, cause] = [payoutOf(reward), causeFor(why)];
    return (player) => player.reward(payout, cause);
  }
  return {
    ...playerViewOf(caller, true),
    spend: (currencyId, amount, why) =>
      execution.ask('player.spend', () => {
        const price = [text('A currencyId', currencyId), wholeNumber('An amount', amount), causeFor(why)] as const;
        return (player) => player.spend(...price).then(() => undefined);
      }),
    reward: (reward, why) => execution.ask('player.reward', () => paying(reward, why)),
    rewardOrMail: (reward, title, why) =>
      execution.ask('player.rewardOrMail', () => {
        const [payout, cause] = [payoutOf(reward), causeFor(why)];
        const heading = translated('The title of a mail', title, TITLE_LIMITS.maxLength);
        return async (player) => {
          requirePublished(player, payout);
          return (await payOrMail(player.command, player, payout, cause, heading)) ? 'mailed' : 'paid';
        };
      }),
    giveItems: (itemId, quantity) => execution.ask('player.giveItems', () => paying({ items: [{ itemId, quantity }] })),
    takeItems: (itemId, quantity) =>
      execution.ask('player.takeItems', () => {
        const stack = [text('An itemId', itemId), quantityOf(quantity)] as const;
        return (player) => takeItems(player, ...stack);
      }),
    openChest: (chestId, count = 1) =>
      execution.ask('player.openChest', () => {
        text('A chestId', chestId);
        wholeNumber('A count', count, MOST_OPENINGS);
        return async (player) => (count === 0 ? [] : giveChest(keys, player, chestId, count));
      }),
    sendMail: (mail) => execution.ask('player.sendMail', () => mailing(mail)),
    postScore: (boardId, score) =>
      execution.ask('player.postScore', () => {
        wholeNumber('A score', score);
        return onBoard(boardId, (player) => postScore(player, boardId, score));
      }),
    claimCalendar: (calendarId) =>
      execution.ask('player.claimCalendar', () => {
        text('A calendarId', calendarId);
        return (player) => claimIfDue(player, calendarId);
      }),
  };
}
