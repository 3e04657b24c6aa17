import type { Command } from '../../core/command';
import { Refusal } from '../../core/errors';
import { lockAdventure, requireBattle } from './locked-adventure';
import { say } from './messages';
import type { BattleView } from './types';
import { toBattleView } from './views';

/** Naming the battle makes a repeat safe: it succeeds, and cannot end a later battle. */
export async function escapeBattle(command: Command, battleId?: string | null): Promise<BattleView> {
  const locked = await lockAdventure(command);
  const battle = battleId ? await requireBattle(command, locked, battleId) : locked.battle;
  if (!battle) throw new Refusal('NOT_ALLOWED', say('noBattle'));

  const { status } = battle;
  if (status === 'ESCAPED') return toBattleView(battle);
  if (status !== 'ACTIVE') throw new Refusal('CONFLICT', say('battleEnded'), { status });
  return toBattleView(locked.saveBattle({ ...battle, status: 'ESCAPED' }));
}
