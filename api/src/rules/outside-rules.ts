import { SYSTEM } from '../core/actor';
import { runCommand } from '../core/command';
import type { Services } from '../core/services';
import { LockedPlayer } from '../features/economy/player';
import { playerOf } from './context/player';
import type { Player } from './public';
import type { Asker } from './run/step';

/** A rule's `player` for a studio's tests. Each call is a command of its own, and rejects with what `explain` gives. */
export function playerOutsideRules(
  services: Services,
  accountId: string,
  explain: (error: unknown) => unknown,
): Player {
  const execution: Asker = {
    async ask(action, prepare) {
      try {
        const perform = prepare();
        return await runCommand(services, { action, actor: SYSTEM, audited: false }, async (command) =>
          perform(await LockedPlayer.target(command, accountId)),
        );
      } catch (error) {
        throw explain(error);
      }
    },
  };
  return playerOf({ execution, accountId, states: services.content.model.states }, { cause: 'GRANT' }, services.keys);
}
