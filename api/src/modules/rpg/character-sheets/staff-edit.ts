import { changedFields, pickFields, type Content } from '../../../content';
import type { Command } from '../../../core/command';
import type { Character } from '../../../core/database';
import { invalidFields, notFound, type FieldProblem } from '../../../core/errors';
import { toJson, type JsonObject } from '../../../core/json';
import type { Message } from '../../../core/messages';
import { requireWithinCeiling } from '../../../features/economy/wallet';
import { releaseOfPlayer } from '../../../features/players/accounts';
import { lockLivingCharacter, requireRevision, writeStaffEdit } from '../../../features/players/characters';
import type { Context } from '../../../graphql/context';
import { Piece } from '../equipment';
import { GrowthTier, Outfit, Skill } from '../growth';
import { say } from '../messages';
import { requirePublishedLevel } from '../rules';
import type { SheetEditInput } from './admin-types';
import { readSheet, replacing, viewOf, writeSheet } from './stored-sheet';
import type { CharacterSheet, Sheet } from './types';

/** Whatever is given must be published. Anything can be taken away, and staff are not held to requirements. */
function problemsOf(content: Content, { equipment, skills, tiers, outfits, outfitId }: SheetEditInput): FieldProblem[] {
  const at = (path: string, message: Message) => [{ path: `input.${path}`, message }];
  return [
    ...(equipment ?? []).flatMap(({ slotId, itemId }, index) =>
      itemId == null || content.find(Piece, itemId)?.slotId === slotId
        ? []
        : at(`equipment.${index}.itemId`, say('pieceForSlot')),
    ),
    ...(skills ?? []).flatMap(({ skillId, level }, index) => {
      const most = content.find(Skill, skillId)?.levels.length ?? 0;
      return level <= most ? [] : at(`skills.${index}.level`, say('skillLevel', { most }));
    }),
    ...(tiers ?? []).flatMap(({ lineId, tier }, index) =>
      tier === 0 || content.all(GrowthTier).some((row) => row.lineId === lineId && row.tier === tier)
        ? []
        : at(`tiers.${index}.tier`, say('publishedTier')),
    ),
    ...(outfits ?? []).flatMap((edit, index) =>
      !edit.owned || content.find(Outfit, edit.outfitId) ? [] : at(`outfits.${index}.outfitId`, say('publishedOutfit')),
    ),
    ...(outfitId == null || content.find(Outfit, outfitId) ? [] : at('outfitId', say('publishedOutfit'))),
  ];
}

function edited(content: Content, character: Character, before: Sheet, input: SheetEditInput): Sheet {
  requirePublishedLevel(content, character, input.level);
  const problems = problemsOf(content, input);
  if (problems.length > 0) throw invalidFields(problems);

  const sheet = structuredClone(before);
  for (const { slotId, itemId } of input.equipment ?? []) {
    sheet.equipment = replacing(sheet.equipment, 'slotId', slotId, itemId ? { slotId, itemId } : null);
  }
  for (const { skillId, level } of input.skills ?? []) {
    sheet.skills = replacing(sheet.skills, 'skillId', skillId, level > 0 ? { skillId, level } : null);
  }
  for (const { lineId, tier } of input.tiers ?? []) {
    sheet.tiers = replacing(sheet.tiers, 'lineId', lineId, tier > 0 ? { lineId, tier } : null);
  }
  for (const { outfitId, owned } of input.outfits ?? []) {
    sheet.ownedOutfitIds = [...sheet.ownedOutfitIds.filter((id) => id !== outfitId), ...(owned ? [outfitId] : [])];
    if (!owned && sheet.outfitId === outfitId) sheet.outfitId = null;
  }
  if (input.outfitId !== undefined) sheet.outfitId = input.outfitId;
  return sheet;
}

/** The sheet as the edit would leave it. */
export async function previewSheet(context: Context, id: string, input: SheetEditInput): Promise<CharacterSheet> {
  const reader = context.services.db.client;
  const character = await reader.character.findUnique({ where: { id } });
  if (!character) throw notFound('character', id);
  const content = await releaseOfPlayer(context, character.accountId);
  const sheet = edited(content, character, await readSheet(reader, id), input);
  return viewOf(content, { ...character, level: input.level ?? character.level }, sheet);
}

/** A piece that is replaced is gone: it does not go into the bag. */
export async function editSheet(
  command: Command,
  id: string,
  revision: number,
  input: SheetEditInput,
): Promise<CharacterSheet> {
  const character = await lockLivingCharacter(command, id);
  const { tx, release, actor } = command;
  requireRevision(character, revision);
  if (input.equipment?.length) requireWithinCeiling(actor, [1]);
  const held = await readSheet(tx, id);
  const sheet = edited(release, character, held, input);

  await writeSheet(tx, sheet);
  const updated = await writeStaffEdit(command, character, { level: input.level ?? character.level });
  const before = { ...(toJson(held) as JsonObject), level: character.level };
  const after = { ...(toJson(sheet) as JsonObject), level: updated.level };
  const changed = changedFields(before, after);
  command.describe({ before: pickFields(before, changed), after: pickFields(after, changed) });
  return viewOf(release, updated, sheet);
}
