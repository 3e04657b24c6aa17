import type { Content } from '../../../content';
import type { Command } from '../../../core/command';
import type { QuestProgress, Tx } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { changeBag } from '../../../features/economy/bag';
import { LockedPlayer } from '../../../features/economy/player';
import { gameDays } from '../../../features/shared/settings';
import { refuseShortfalls, shortfallsOf } from '../character-sheets';
import { say } from '../messages';
import { subjectOf } from './goal';
import { countDeed, type Counts } from './count-deed';
import { measureOf, payGoal, type Measure, type Seeker } from './progress';
import { Quest } from './quest';
import type { GoalClaim, QuestStatus } from './types';

const repeatsAtOf = (content: Content, { repeats }: Quest, turnedInAt: Date | null): Date | null =>
  turnedInAt && repeats !== 'NEVER' ? gameDays(content).periodOf(repeats, turnedInAt).endsAt : null;

function turnedInAlready({ name }: Quest, repeatsAt: Date | null): Refusal {
  return new Refusal('CONFLICT', say('questTurnedIn', { name }), { repeatsAt });
}

function statusOf(
  content: Content,
  quest: Quest,
  { counts, turnedInAt }: QuestProgress,
  measure: Measure,
): QuestStatus {
  const objectives = turnedInAt
    ? []
    : quest.objectives.map((goal) => measure(goal, (counts as Counts)[subjectOf(goal)] ?? 0));
  return {
    questId: quest.id,
    objectives,
    ready: !turnedInAt && objectives.every(({ reached }) => reached),
    turnedInAt,
    repeatsAt: repeatsAtOf(content, quest, turnedInAt),
  };
}

const keyOf = (characterId: string, questId: string) => ({ characterId_questId: { characterId, questId } });

/** A quest that has left the content is left out, and comes back with it. */
export async function listQuests(reader: Tx, content: Content, character: Seeker): Promise<QuestStatus[]> {
  const stored = await reader.questProgress.findMany({ where: { characterId: character.id } });
  const byQuest = new Map(stored.map((progress) => [progress.questId, progress]));
  const measure = await measureOf(reader, content, character, 'inBag');
  return content.all(Quest).flatMap((quest) => {
    const progress = byQuest.get(quest.id);
    return progress ? [statusOf(content, quest, progress, measure)] : [];
  });
}

async function wasEverTurnedIn(reader: Tx, characterId: string, questId: string): Promise<boolean> {
  const progress = await reader.questProgress.findUnique({ where: keyOf(characterId, questId) });
  return Boolean(progress?.turnedInAt ?? progress?.earlierTurnInAt);
}

/** Accepting again changes nothing. */
export async function acceptQuest(command: Command, characterId: string, questId: string): Promise<QuestStatus> {
  const { tx, release, now } = command;
  const character = await (await LockedPlayer.own(command, characterId)).character();
  const quest = release.get(Quest, questId);
  const where = keyOf(characterId, questId);
  let progress = await tx.questProgress.findUnique({ where });
  const repeatsAt = repeatsAtOf(release, quest, progress?.turnedInAt ?? null);
  if (progress?.turnedInAt && !(repeatsAt && now >= repeatsAt)) throw turnedInAlready(quest, repeatsAt);

  if (!progress || progress.turnedInAt) {
    const missing = shortfallsOf(release, character, quest);
    const { previousQuestId: previous } = quest;
    if (previous && !(await wasEverTurnedIn(tx, characterId, previous))) {
      missing.push({
        requirement: 'QUEST',
        required: previous,
        actual: null,
        text: say('theQuest', { name: release.get(Quest, previous).name }),
      });
    }
    refuseShortfalls(quest.name, missing);
    progress = await tx.questProgress.upsert({
      where,
      create: { characterId, questId, counts: {} },
      update: { counts: {}, turnedInAt: null, earlierTurnInAt: progress?.turnedInAt },
    });
  }
  return statusOf(release, quest, progress, await measureOf(tx, release, character, 'inBag'));
}

/** A repeating quest goes back to its last turn-in, which later quests and its next period count on. */
export async function abandonQuest(command: Command, characterId: string, questId: string): Promise<boolean> {
  await (await LockedPlayer.own(command, characterId)).character();
  const { questProgress } = command.tx;
  const where = keyOf(characterId, questId);
  const progress = await questProgress.findUnique({ where });
  if (!progress || progress.turnedInAt) return false;
  const { earlierTurnInAt: turnedInAt } = progress;
  await (turnedInAt ? questProgress.update({ where, data: { turnedInAt } }) : questProgress.delete({ where }));
  return true;
}

export async function turnInQuest(command: Command, characterId: string, questId: string): Promise<GoalClaim> {
  const { tx, release, now } = command;
  const player = await LockedPlayer.own(command, characterId);
  const character = await player.character();
  const quest = release.get(Quest, questId);
  const where = keyOf(characterId, questId);
  const progress = await tx.questProgress.findUnique({ where });
  if (!progress) throw new Refusal('NOT_ALLOWED', say('questNotAccepted', { name: quest.name }));
  if (progress.turnedInAt) throw turnedInAlready(quest, repeatsAtOf(release, quest, progress.turnedInAt));

  const { objectives } = statusOf(release, quest, progress, await measureOf(tx, release, character, 'inBag'));
  const unmet = objectives.filter(({ reached }) => !reached);
  if (unmet.length > 0) throw new Refusal('NOT_ALLOWED', say('objectivesUnmet', { name: quest.name }), { unmet });

  await changeBag(command, characterId, (bag) => {
    for (const { itemId, target } of quest.objectives) if (itemId) bag.take(itemId, target);
  });
  await tx.questProgress.update({ where, data: { turnedInAt: now } });
  await countDeed(command, characterId, 'QUESTS');
  return payGoal(command, player, quest, 'QUEST');
}
