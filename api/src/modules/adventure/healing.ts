import type { Command } from '../../core/command';
import { Refusal } from '../../core/errors';
import { AdventureSettings } from './adventure-settings';
import { lockAdventure, type LockedAdventure } from './locked-adventure';
import { say } from './messages';
import type { Adventure } from './types';

async function lockOutsideBattle(command: Command): Promise<LockedAdventure> {
  const locked = await lockAdventure(command);
  if (locked.battle) throw new Refusal('NOT_ALLOWED', say('noHealingInBattle'));
  return locked;
}

export async function rest(command: Command): Promise<Adventure> {
  const { adventure, save } = await lockOutsideBattle(command);
  return adventure.health < adventure.maxHealth ? save({ health: adventure.maxHealth }) : adventure;
}

export async function recover(command: Command): Promise<Adventure> {
  const { player, adventure, save } = await lockOutsideBattle(command);
  const { health, maxHealth } = adventure;
  if (health === maxHealth) throw new Refusal('NOT_ALLOWED', say('healthFull'));

  const { adventureCurrencyId, recoverPrice, recoverHealth } = command.release.settings(AdventureSettings);
  await player.spend(adventureCurrencyId, recoverPrice, { cause: 'RECOVERY' });
  return save({ health: Math.min(maxHealth, health + recoverHealth) });
}
