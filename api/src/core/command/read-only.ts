import type { Actor } from '../actor';
import { readerOver, txAfter } from '../database';
import { identicalDice } from '../dice';
import type { Scope, Services } from '../services';
import { Memory } from './memory';
import type { Command } from './types';

const ignore = () => undefined;

/** Lets a query use what reads through a command. It locks nothing, and what it writes, such as a new wallet, is dropped. */
export function readOnlyCommand({ db, clock }: Services, asker: Scope & { actor: Actor }): Command {
  return {
    ...asker,
    ...{ now: clock.now(), random: identicalDice()(), locked: undefined, address: null, requestId: null, shown: {} },
    ...{ write: ignore, describe: ignore, emit: ignore, afterCommit: ignore },
    tx: txAfter(() => Promise.reject(new Error('A query has no transaction.'))),
    read: new Memory(readerOver(db.client)).read,
  };
}
