import type { Command } from '../../core/command';
import { newId } from '../../core/crypto';
import type { Tx } from '../../core/database';
import { Refusal } from '../../core/errors';
import { balanceOf } from '../../features/economy/wallet';
import { AdventureSettings } from './adventure-settings';
import { Encounter } from './encounter';
import { questionAt } from './grading';
import { lockAdventure } from './locked-adventure';
import { say } from './messages';
import type { BattleView } from './types';
import { toBattleView } from './views';

/** Ended battles are needed only to answer a request that is repeated late. */
const BATTLES_KEPT = 20;

async function dropOldBattles(tx: Tx, accountId: string): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM "Battle" WHERE id IN
      (SELECT id FROM "Battle" WHERE "accountId" = ${accountId} ORDER BY sequence DESC OFFSET ${BATTLES_KEPT})`;
}

export async function startBattle(command: Command, encounterId: string): Promise<BattleView> {
  const { tx, now, release } = command;
  const { holder, adventure, save } = await lockAdventure(command);
  if (adventure.battle) return adventure.battle;

  const encounter = release.get(Encounter, encounterId);
  if (adventure.defeatedEncounterIds.includes(encounterId)) {
    throw new Refusal('NOT_ALLOWED', say('alreadyDefeated', { name: encounter.name }));
  }
  if (adventure.health === 0) throw new Refusal('NOT_ALLOWED', say('needsHealth'));

  // Opens the wallets now, or a late victory would open them with the starting balances of an earlier release.
  await balanceOf(command, holder, release.settings(AdventureSettings).adventureCurrencyId);
  await save({});
  const { prompt, options } = questionAt(encounter, 0);
  const battle = await tx.battle.create({
    data: {
      id: newId(),
      accountId: holder.accountId,
      encounterId,
      releaseVersion: release.version,
      status: 'ACTIVE',
      turn: 0,
      hearts: encounter.hearts,
      health: adventure.health,
      prompt,
      options,
      startedAt: now,
    },
  });
  await dropOldBattles(tx, holder.accountId);
  return toBattleView(battle);
}
