import { insertRows, type NewRow } from '../../core/database';
import { storePastScores, type PastPost } from '../../features/engagement/score-boards';
import type { DemoPart, DemoWorld, Visit } from '../demo-part';
import { Level } from './level';
import { pointsForLevel } from './level-points';
import { PuzzleSettings } from './puzzle-settings';

type Played = NewRow<'LevelRecord'> & { attempts: number; wrongAnswers: number };

/** The walls that a funnel is there to show, by level number. */
const HARDER: Record<number, number> = { 4: 0.15, 7: 0.42, 12: 0.5, 19: 0.35, 26: 0.3 };
const HINTS = ['hint1At', 'hint2At', 'hint3At'] as const;

function takeHint({ ledger }: DemoWorld, visit: Visit, record: Played): void {
  const hint = HINTS.find((name) => !record[name]);
  if (!hint) return;
  const { livesCurrencyId, hintCost } = visit.release.settings(PuzzleSettings);
  const price = hint === 'hint1At' ? 0 : hintCost;
  const at = visit.pass(10);
  if (ledger.change(visit, livesCurrencyId, -price, { cause: 'HINT', subjectId: record.levelId })) record[hint] = at;
}

/** Answers until the level is cleared or the player has had enough for now. */
function tryLevel(world: DemoWorld, visit: Visit, level: Level, record: Played): void {
  const { dice, ledger } = world;
  const odds = visit.player.skill - level.level * 0.005 - (HARDER[level.level] ?? 0);
  for (;;) {
    const at = visit.pass(25);
    Object.assign(record, {
      attempts: record.attempts + 1,
      firstAttemptAt: record.firstAttemptAt ?? at,
      lastAttemptAt: at,
    });
    if (dice.chance(Math.max(0.05, odds) + 0.08 * HINTS.filter((hint) => record[hint]).length)) {
      const { livesCurrencyId, clearReward } = visit.release.settings(PuzzleSettings);
      ledger.change(visit, livesCurrencyId, clearReward, { cause: 'LEVEL_CLEAR', subjectId: level.id });
      Object.assign(record, { completed: true, clears: 1, firstClearedAt: at, lastRewardedAt: at });
      return;
    }
    record.wrongAnswers++;
    if (dice.chance(0.2)) return;
    if (dice.chance(0.8)) takeHint(world, visit, record);
  }
}

export const puzzleDemo: DemoPart = {
  releases: [
    {
      daysAgo: 6,
      note: 'A plainer first hint for level 1',
      collection: 'levels',
      rowId: 'level-01',
      fields: { hint1: 'It grows in summer fields and turns to face the light.' },
    },
  ],
  begin(world) {
    const records = new Map(world.players.map(({ id }): [string, Played[]] => [id, []]));
    const posts: PastPost[] = [];
    return {
      play(visit) {
        const { accountId, player, release } = visit;
        const own = records.get(accountId) ?? [];
        const appetite =
          own.length === 0 ? world.dice.between(2, Math.round(12 * player.skill)) : world.dice.between(1, 3);
        const cleared = own.filter(({ completed }) => completed).length;
        for (const [index, level] of release
          .all(Level)
          .slice(cleared, cleared + appetite)
          .entries()) {
          const fresh = { accountId, levelId: level.id, completed: false, attempts: 0, wrongAnswers: 0, clears: 0 };
          const record = (own[cleared + index] ??= fresh);
          tryLevel(world, visit, level, record);
          if (!record.completed) return;
          posts.push(...pointsForLevel(release).map((points) => ({ ...points, release, accountId, at: visit.at })));
        }
      },
      async store(tx) {
        await insertRows(tx, 'LevelRecord', [...records.values()].flat());
        await storePastScores(tx, posts);
      },
    };
  },
};
