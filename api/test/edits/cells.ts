// The simple model. Every text that anyone types is new and names its own cell, such as "quiz1/q4/hint#17". So content
// is a flat map of cells, in which no item has to be found again, and a text in the wrong place gives itself away.
import { expect } from 'vitest';

export const cellOf = (text) => text.split('#')[0];
const ownerOf = (cell) => cell.slice(0, cell.lastIndexOf('/'));
const rowOf = (cell) => cell.split('/')[0];

export const textsIn = (value) =>
  typeof value === 'string'
    ? value.includes('#')
      ? [value]
      : []
    : Object.values(value ?? {}).flatMap((part) => (typeof part === 'number' ? [] : textsIn(part)));

export function cellsOf(rows) {
  for (const { id, title, note, questions } of rows) {
    for (const [name, text] of Object.entries({ ...title, note })) expect(cellOf(text)).toBe(`${id}/${name}`);
    for (const { prompt, hint, options } of questions) {
      const owner = ownerOf(prompt);
      expect([prompt, hint, ...options].map(cellOf)).toEqual(
        ['prompt', 'hint', 'a', 'b'].map((name) => `${owner}/${name}`),
      );
      expect(rowOf(owner)).toBe(id);
    }
  }
  const texts = textsIn(rows);
  const cells = new Map(texts.map((text) => [cellOf(text), text]));
  expect(cells.size, 'nothing is there twice').toBe(texts.length);
  return cells;
}

const within = (cells, row) => new Map([...cells].filter(([cell]) => rowOf(cell) === row));

/** Undefined when the two sides disagree. */
function mergeCells(started, edited, current, editWinsTexts) {
  const merged = new Map();
  const removedBy = (side) => [...started.keys()].filter((cell) => !side.has(cell)).map(ownerOf);
  for (const [remover, other] of [
    [edited, current],
    [current, edited],
  ]) {
    const isInside = (cell) => removedBy(remover).some((owner) => cell.startsWith(`${owner}/`));
    const isChanged = [...other].some(([cell, text]) => isInside(cell) && started.get(cell) !== text);
    if (isChanged) return undefined;
  }
  for (const cell of new Set([...edited.keys(), ...current.keys()])) {
    const [was, mine, theirs] = [started, edited, current].map((cells) => cells.get(cell));
    if (mine !== was && theirs !== was && mine !== theirs && !editWinsTexts) return undefined;
    const text = mine === was ? theirs : mine;
    if (text) merged.set(cell, text);
  }
  return merged;
}

/**
 * Each row holds both sides' edits, or was `shown` as a conflict, and then holds nothing that neither side had.
 * Under a rollback, what an edit replaced or removed is simply gone. Counts what it has seen into `tally`.
 */
export function expectMerged({ started, edited, current, result, shown, isRollback = false }, tally) {
  for (const row of new Set([...edited.keys(), ...current.keys(), ...result.keys()].map(rowOf))) {
    const [was, mine, theirs, now] = [started, edited, current, result].map((cells) => within(cells, row));
    const stillThere = (cell) => mine.has(cell) || !was.has(cell);
    const isKept = ([cell]) => !isRollback || (stillThere(cell) && (mine.size > 0 || was.size === 0));
    const theirsLeft = new Map([
      ...[...was].filter(([cell]) => theirs.has(cell) && !isKept([cell])),
      ...[...theirs].filter(isKept),
    ]);
    const expected = mergeCells(was, mine, theirsLeft, isRollback);
    if (shown.has(row)) {
      tally[expected ? 'needlessConflicts' : 'conflicts']++;
      expect([...mine.values(), ...theirs.values()]).toEqual(expect.arrayContaining([...now.values()]));
    } else {
      expect(now, `${row} holds both sides' edits`).toEqual(expected);
      const differs = (cells) => JSON.stringify([...cells].sort()) !== JSON.stringify([...was].sort());
      if (differs(mine) && differs(theirs)) tally.merges++;
    }
  }
}
