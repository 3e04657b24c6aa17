import type { Command } from '../../core/command';
import { invalidField } from '../../core/errors';
import { LockedPlayer } from '../../features/economy/player';
import type { HintResult } from './game-types';
import { say } from './messages';
import { requireOpenLevel } from './open-level';
import { PuzzleSettings } from './puzzle-settings';

const HINT_FIELDS = ['hint1', 'hint2', 'hint3'] as const;

export async function unlockHint(command: Command, levelId: string, hint: number): Promise<HintResult> {
  const { now, release } = command;
  const field = HINT_FIELDS[hint - 1];
  if (!field) throw invalidField('hint', say('hintNumber'));
  const player = await LockedPlayer.own(command);
  const { level, record, save } = await requireOpenLevel(command, player.accountId, levelId);
  const { livesCurrencyId, hintCost } = release.settings(PuzzleSettings);

  const isNew = !record[`${field}At`];
  const price = isNew && field !== 'hint1' ? hintCost : 0;
  const lives = await player.spend(livesCurrencyId, price, { cause: 'HINT', subjectId: levelId });
  if (isNew) save({ [`${field}At`]: now });
  return { text: level[field], lives };
}
