import { insertRows, type NewRow } from '../../core/database';
import type { DemoPart, DemoWorld, Visit } from '../demo-part';
import { AdventureSettings } from './adventure-settings';
import { Chapter } from './chapter';
import { Encounter } from './encounter';

interface Progress {
  accountId: string;
  totalExperience: number;
  health: number;
  enrolledChapterIds: string[];
  completedChapterIds: string[];
  defeatedEncounterIds: string[];
}

function fight({ dice, ledger }: DemoWorld, visit: Visit, progress: Progress, encounter: Encounter): NewRow<'Battle'> {
  const { accountId, release, at: startedAt } = visit;
  const { adventureCurrencyId, wrongAnswerDamage } = release.settings(AdventureSettings);
  let { hearts } = encounter;
  let turn = 0;
  for (; hearts > 0 && progress.health > 0; turn++) {
    visit.pass(12);
    if (dice.chance(visit.player.skill)) hearts--;
    else progress.health = Math.max(0, progress.health - wrongAnswerDamage);
  }
  const [id, won] = [dice.id(), hearts === 0];
  const reward = won ? encounter.rewardCoins : 0;
  if (won) progress.defeatedEncounterIds.push(encounter.id);
  ledger.change(visit, adventureCurrencyId, reward, { cause: 'BATTLE', subjectId: encounter.id, recordId: id });
  const { prompt = '', options = [] } = encounter.questions[turn % encounter.questions.length] ?? {};
  return {
    ...{ id, accountId, encounterId: encounter.id, ...release.provenance, status: won ? 'WON' : 'LOST' },
    ...{
      turn,
      hearts,
      health: progress.health,
      reward,
      prompt,
      options,
      lastCorrect: won,
      startedAt,
      endedAt: visit.at,
    },
  };
}

function study({ dice, ledger }: DemoWorld, visit: Visit, progress: Progress): void {
  const chapter = visit.release.all(Chapter)[progress.completedChapterIds.length];
  if (!chapter) return;
  if (!progress.enrolledChapterIds.includes(chapter.id)) {
    const { adventureCurrencyId } = visit.release.settings(AdventureSettings);
    if (!ledger.change(visit, adventureCurrencyId, -chapter.price, { cause: 'ENROLMENT', subjectId: chapter.id }))
      return;
    progress.enrolledChapterIds.push(chapter.id);
  }
  visit.pass(60);
  if (!dice.chance(visit.player.skill)) return;
  progress.completedChapterIds.push(chapter.id);
  progress.totalExperience += chapter.rewardExperience;
}

export const adventureDemo: DemoPart = {
  releases: [
    {
      daysAgo: 22,
      note: 'A richer reward for the Stone Golem',
      collection: 'encounters',
      rowId: 'stone-golem',
      fields: { rewardCoins: 25 },
    },
  ],
  begin(world) {
    const { dice, ledger } = world;
    const adventurers = new Map<string, Progress>();
    const battles: NewRow<'Battle'>[] = [];
    return {
      play(visit) {
        if (!dice.chance(0.7)) return;
        const { accountId, release } = visit;
        const { adventureLevels, adventureCurrencyId, recoverPrice } = release.settings(AdventureSettings);
        const health = adventureLevels[0]?.maxHealth ?? 1;
        const lists = { enrolledChapterIds: [], completedChapterIds: [], defeatedEncounterIds: [] };
        const progress: Progress = adventurers.get(accountId) ?? { accountId, totalExperience: 0, health, ...lists };
        adventurers.set(accountId, progress);

        const done = progress.defeatedEncounterIds.length;
        for (const encounter of release.all(Encounter).slice(done, done + dice.between(1, 2))) {
          // Resting is free, but some pay to recover.
          if (progress.health === 0 && dice.chance(0.3))
            ledger.change(visit, adventureCurrencyId, -recoverPrice, { cause: 'RECOVERY' });
          progress.health = health;
          battles.push(fight(world, visit, progress, encounter));
          if (progress.health === 0) break;
        }
        if (dice.chance(0.3)) study(world, visit, progress);
      },
      async store(tx) {
        await insertRows(tx, 'Adventurer', [...adventurers.values()]);
        await insertRows(tx, 'Battle', battles);
      },
    };
  },
};
