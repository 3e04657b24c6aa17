import type { SheetEditInput } from '../../../generated/graphql';
import type { Sheet } from './documents';

/** One value of a sheet. `id` names the slot, skill, line or outfit, and is empty for the two single values. */
export interface Part {
  kind: 'level' | 'outfitId' | 'equipment' | 'skills' | 'tiers' | 'outfits';
  id: string;
}

export interface Edit extends Part {
  /** What the sheet held when the edit began. */
  from: unknown;
  to: unknown;
}

export const isSamePart = (a: Part, b: Part) => a.kind === b.kind && a.id === b.id;

export function valueIn(sheet: Sheet, { kind, id }: Part): unknown {
  switch (kind) {
    case 'equipment':
      return sheet.equipment.find(({ slotId }) => slotId === id)?.itemId ?? null;
    case 'skills':
      return sheet.skills.find(({ skillId }) => skillId === id)?.level ?? 0;
    case 'tiers':
      return sheet.tiers.find(({ lineId }) => lineId === id)?.tier ?? 0;
    case 'outfits':
      return sheet.ownedOutfitIds.includes(id);
    default:
      return sheet[kind];
  }
}

/** A value that is set back to the sheet's is no edit. */
export function withEdit(edits: Edit[], sheet: Sheet, part: Part, to: unknown): Edit[] {
  const held = valueIn(sheet, part);
  const { from } = edits.find((edit) => isSamePart(edit, part)) ?? { from: held };
  const others = edits.filter((edit) => !isSamePart(edit, part));
  return to === held ? others : [...others, { kind: part.kind, id: part.id, from, to }];
}

export const editsOf = (edits: Edit[], kind: Part['kind']) => edits.filter((edit) => edit.kind === kind);

export function inputOf(edits: Edit[]): SheetEditInput {
  const single = [...editsOf(edits, 'level'), ...editsOf(edits, 'outfitId')];
  return {
    ...Object.fromEntries(single.map(({ kind, to }) => [kind, to])),
    equipment: editsOf(edits, 'equipment').map(({ id, to }) => ({ slotId: id, itemId: to as string | null })),
    skills: editsOf(edits, 'skills').map(({ id, to }) => ({ skillId: id, level: Number(to) })),
    tiers: editsOf(edits, 'tiers').map(({ id, to }) => ({ lineId: id, tier: Number(to) })),
    outfits: editsOf(edits, 'outfits').map(({ id, to }) => ({ outfitId: id, owned: Boolean(to) })),
  };
}

/** The edit that a problem of `inputOf(edits)` is about, from a path such as `input.skills.0.level`. */
export function editAt(edits: Edit[], path: string): Edit | undefined {
  const [kind, index = 0] = path.replace(/^input\./, '').split('.');
  return edits.filter((edit) => edit.kind === kind)[Number(index)];
}
