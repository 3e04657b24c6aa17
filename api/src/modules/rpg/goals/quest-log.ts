import type { Content } from '../../../content';
import type { Command } from '../../../core/command';
import type { QuestProgress, Tx } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { changeBag } from '../../../features/economy/bag';
import { LockedPlayer } from '../../../features/economy/player';
import { refuseShortfalls, shortfallsOf } from '../character-sheets';
import { say } from '../messages';
import { subjectOf } from './goal';
import { countDeed, type Counts } from './count-deed';
import { measureOf, payGoal, type Measure, type Seeker } from './progress';
import { Quest } from './quest';
import type { GoalClaim, QuestStatus } from './types';

function statusOf(quest: Quest, { counts, turnedInAt }: QuestProgress, measure: Measure): QuestStatus {
  const objectives = turnedInAt
    ? []
    : quest.objectives.map((goal) => measure(goal, (counts as Counts)[subjectOf(goal)] ?? 0));
  return {
    questId: quest.id,
    objectives,
    ready: !turnedInAt && objectives.every(({ reached }) => reached),
    turnedInAt,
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
    return progress ? [statusOf(quest, progress, measure)] : [];
  });
}

/** Accepting again changes nothing. */
export async function acceptQuest(command: Command, characterId: string, questId: string): Promise<QuestStatus> {
  const { tx, release } = command;
  const character = await (await LockedPlayer.own(command, characterId)).character();
  const quest = release.get(Quest, questId);
  let progress = await tx.questProgress.findUnique({ where: keyOf(characterId, questId) });
  if (progress?.turnedInAt) throw new Refusal('CONFLICT', say('questTurnedIn', { name: quest.name }));

  if (!progress) {
    const missing = shortfallsOf(release, character, quest);
    const { previousQuestId: previous } = quest;
    if (previous && !(await tx.questProgress.findUnique({ where: keyOf(characterId, previous) }))?.turnedInAt) {
      missing.push({
        requirement: 'QUEST',
        required: previous,
        actual: null,
        text: say('theQuest', { name: release.get(Quest, previous).name }),
      });
    }
    refuseShortfalls(quest.name, missing);
    progress = await tx.questProgress.create({ data: { characterId, questId, counts: {} } });
  }
  return statusOf(quest, progress, await measureOf(tx, release, character, 'inBag'));
}

export async function abandonQuest(command: Command, characterId: string, questId: string): Promise<boolean> {
  await (await LockedPlayer.own(command, characterId)).character();
  return (await command.tx.questProgress.deleteMany({ where: { characterId, questId, turnedInAt: null } })).count > 0;
}

export async function turnInQuest(command: Command, characterId: string, questId: string): Promise<GoalClaim> {
  const { tx, release, now } = command;
  const player = await LockedPlayer.own(command, characterId);
  const character = await player.character();
  const quest = release.get(Quest, questId);
  const where = keyOf(characterId, questId);
  const progress = await tx.questProgress.findUnique({ where });
  if (!progress) throw new Refusal('NOT_ALLOWED', say('questNotAccepted', { name: quest.name }));
  if (progress.turnedInAt) throw new Refusal('CONFLICT', say('questTurnedIn', { name: quest.name }));

  const { objectives } = statusOf(quest, progress, await measureOf(tx, release, character, 'inBag'));
  const unmet = objectives.filter(({ reached }) => !reached);
  if (unmet.length > 0) throw new Refusal('NOT_ALLOWED', say('objectivesUnmet', { name: quest.name }), { unmet });

  await changeBag(command, characterId, (bag) => {
    for (const { itemId, target } of quest.objectives) if (itemId) bag.take(itemId, target);
  });
  await tx.questProgress.update({ where, data: { turnedInAt: now } });
  await countDeed(command, characterId, 'QUESTS');
  return payGoal(command, player, quest, 'QUEST');
}
