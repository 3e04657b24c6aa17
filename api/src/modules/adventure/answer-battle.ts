import { mixKey } from '../../content';
import type { Command } from '../../core/command';
import { Refusal } from '../../core/errors';
import { LockedPlayer } from '../../features/economy/player';
import { AdventureSettings } from './adventure-settings';
import { Encounter } from './encounter';
import { isCorrect, questionAt } from './grading';
import { lockAdventure, requireBattle, type LockedAdventure } from './locked-adventure';
import { say } from './messages';
import type { StoredBattle } from './snapshot-part';
import type { TurnResult } from './types';
import { toBattleView } from './views';

export interface BattleAnswer {
  battleId: string;
  turn: number;
  choice: number;
}

/** `command` carries the battle's own release. */
async function playTurn(command: Command, locked: LockedAdventure, battle: StoredBattle, choice: number) {
  const { release } = command;
  const { id, encounterId, turn } = battle;
  const encounter = release.get(Encounter, encounterId);
  const { adventureCurrencyId: currencyId, wrongAnswerDamage } = release.settings(AdventureSettings);

  const correct = isCorrect(questionAt(encounter, turn), choice, 'choice');
  const hearts = correct ? battle.hearts - 1 : battle.hearts;
  const health = correct ? battle.health : Math.max(0, battle.health - wrongAnswerDamage);
  const status = hearts === 0 ? 'WON' : health === 0 ? 'LOST' : 'ACTIVE';
  const reward = status === 'WON' ? encounter.rewardCoins : 0;

  if (health < battle.health) locked.save({ health });
  if (status === 'WON') {
    locked.save({ defeatedEncounterIds: [...locked.progress.defeatedEncounterIds, encounterId] });
    const why = { cause: 'BATTLE', subjectId: encounterId, recordId: id } as const;
    await new LockedPlayer(command, locked.player.accountId).reward(
      { currencies: [{ currencyId, amount: reward }] },
      why,
    );
  }

  const { prompt, options } = questionAt(encounter, turn + 1);
  const answered = { lastChoice: choice, lastCorrect: correct };
  return locked.saveBattle({ ...battle, ...answered, status, turn: turn + 1, hearts, health, reward, prompt, options });
}

const resultOf = (battle: StoredBattle): TurnResult => ({ correct: battle.lastCorrect, battle: toBattleView(battle) });

export async function answerBattle(command: Command, { battleId, turn, choice }: BattleAnswer): Promise<TurnResult> {
  const locked = await lockAdventure(command);
  const battle = await requireBattle(command, locked, battleId);
  if (turn === battle.turn - 1 && choice === battle.lastChoice) return resultOf(battle);

  const { status } = battle;
  if (status !== 'ACTIVE') throw new Refusal('CONFLICT', say('battleEnded'), { status });
  if (turn !== battle.turn) {
    throw new Refusal('CONFLICT', say('wrongTurn', { current: battle.turn, turn }), { currentTurn: battle.turn });
  }

  const isCurrent = mixKey(battle) === command.release.key;
  const release = isCurrent ? command.release : await command.content.servedThen(command.tx, battle);
  return resultOf(await playTurn({ ...command, release }, locked, battle, choice));
}
