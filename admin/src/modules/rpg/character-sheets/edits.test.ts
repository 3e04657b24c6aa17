import { expect, test } from 'vitest';
import { editAt, inputOf, withEdit } from './edits';

const sheet = { level: 3, outfitId: 'coat', equipment: [], skills: [{ skillId: 'bolt', level: 2 }], tiers: [] };
const bolt = { kind: 'skills', id: 'bolt' };

test('an edit remembers where it began, and ends when it is set back', () => {
  const moved = { ...sheet, skills: [{ skillId: 'bolt', level: 3 }] };
  const edits = withEdit(withEdit([], sheet, bolt, 4), moved, bolt, 5);
  expect(edits).toEqual([{ ...bolt, from: 2, to: 5 }]);
  expect(withEdit(edits, moved, bolt, 3)).toEqual([]);
});

test('the input names only what changes, and its problems lead back', () => {
  const edits = [
    [{ kind: 'outfitId', id: '' }, null],
    [bolt, 0],
    [{ kind: 'skills', id: 'dash' }, 1],
  ].reduce((all, [part, to]) => withEdit(all, sheet, part, to), []);
  const skills = [
    { skillId: 'bolt', level: 0 },
    { skillId: 'dash', level: 1 },
  ];
  expect(inputOf(edits)).toEqual({ outfitId: null, skills, equipment: [], tiers: [], outfits: [] });
  expect([editAt(edits, 'input.skills.1.level').id, editAt(edits, 'input.outfitId').kind]).toEqual([
    'dash',
    'outfitId',
  ]);
});
