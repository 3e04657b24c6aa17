import type { Command } from '../../core/command';
import { invalidField } from '../../core/errors';
import { Holder } from '../../features/players/characters';
import { spend } from '../../features/economy/wallet';
import type { HintResult } from './game-types';
import { say } from './messages';
import { requireOpenLevel } from './open-level';
import { PuzzleSettings } from './puzzle-settings';

const HINT_FIELDS = ['hint1', 'hint2', 'hint3'] as const;

export async function unlockHint(command: Command, levelId: string, hint: number): Promise<HintResult> {
  const { tx, now, release } = command;
  const field = HINT_FIELDS[hint - 1];
  if (!field) throw invalidField('hint', say('hintNumber'));
  const holder = await Holder.player(command);
  const key = { accountId: holder.accountId, levelId };
  const { level, record } = await requireOpenLevel(command, holder.accountId, levelId);
  const { livesCurrencyId, hintCost } = release.settings(PuzzleSettings);

  const isNew = !record?.[`${field}At`];
  const price = isNew && field !== 'hint1' ? hintCost : 0;
  const lives = await spend(command, holder, livesCurrencyId, price, { cause: 'HINT', subjectId: levelId });
  if (isNew) {
    const unlocked = { [`${field}At`]: now };
    await tx.levelRecord.upsert({
      where: { accountId_levelId: key },
      create: { ...key, ...unlocked },
      update: unlocked,
    });
  }
  return { text: level[field], lives };
}
