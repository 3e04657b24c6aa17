import type { Reactions } from '../../core/command';
import type { Keys } from '../../core/keys';
import type { Logger } from '../../core/log';
import { LockedPlayer } from '../../features/economy/player';
import { decideAfreshFor } from '../../features/players/accounts';
import { causeOf } from '../causes';
import { contextOf } from '../context/context';
import type { Definition } from '../load/definition';
import type { Hooks, Payment, Purchase } from '../public';
import { Draws } from './draws';
import { Execution } from './execution';

const WAITS = 'A hook may wait only for the player, since it is inside a command that others share.';

/** Lets a studio's hooks react, in the order of their files. */
export function reactionsOf(hooks: Definition[], log: Logger, keys: Keys): Reactions {
  async function runAll(
    name: keyof Hooks,
    player: LockedPlayer,
    details?: object,
    subjectId?: string,
    recordId?: string,
  ) {
    const named = hooks.filter((each) => each.name === name);
    if (named.length === 0) return;
    // Until then nobody knew whose command it was, or what their client says of itself.
    if (name === 'accountCreated' || name === 'signedIn') await decideAfreshFor(player.command, player.accountId);
    const { release, now } = player.command;
    const why = { cause: causeOf('hook', name), subjectId, recordId };
    const draws = await Draws.of(keys, player, why);
    for (const hook of named) {
      const execution = new Execution(hook, log);
      const context = contextOf(execution, { name, release, now, draws, player, why, log, keys });
      try {
        const progress = await execution.start(() => hook.body(context, { ...details })).advance(player);
        if (progress === 'waiting') throw execution.failure(WAITS);
      } catch (error) {
        execution.drop();
        throw error;
      }
    }
    draws.keep(player.command);
  }
  return {
    accountCreated: (command, { accountId }) => runAll('accountCreated', new LockedPlayer(command, accountId)),
    signedIn: (command, { accountId, isNewAccount }) =>
      runAll('signedIn', new LockedPlayer(command, accountId), { isNewAccount }),
    chestOpened: (_command, { player, ...opening }) =>
      runAll('chestOpened', player, structuredClone(opening), opening.chestId),
    codeRedeemed: (_command, { player, ...gift }) => runAll('codeRedeemed', player, gift, gift.giftCodeId),
    purchased: (_command, { player, purchase: { id, mallPriceId, quantity, currencyId, paid } }) =>
      runAll(
        'purchased',
        player,
        { id, mallPriceId, quantity, currencyId, paid: Number(paid) } satisfies Purchase,
        mallPriceId,
      ),
    paymentDelivered: (_command, { player, payment }) =>
      runAll('paymentDelivered', player, payment satisfies Payment, payment.productId, payment.id),
    paymentRefunded: (_command, { player, payment, share }) =>
      runAll('paymentRefunded', player, { ...payment, share }, payment.productId, payment.id),
  };
}
