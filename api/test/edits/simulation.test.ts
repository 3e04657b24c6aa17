import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import { merge } from '../../../common/merge';
import { MINUTE } from '../../src/core/clock';
import { useServer } from '../harness';
import { after, changeSets, passTime, pendingCount } from '../helpers/change-set';
import { editor, heldEdits, SETTLE, updateMutation } from '../helpers/content';
import { transfers } from '../helpers/transfer';
import { cellOf, cellsOf, expectMerged, textsIn } from './cells';

const sdl = `
  type Ask { prompt: String!, hint: String!, options: [String!]! }
  type Quiz @collection(plural: "quizzes") { id: ID!, title: LocalizedText!, note: String!, questions: [Ask!]! }`;
const server = useServer({ sdl });
const { preview, apply, download } = transfers(server);
const edit = () => editor(server.owner);

const SEED = Number(process.env.SIMULATION_SEED ?? 2);
const STEPS = Number(process.env.SIMULATION_STEPS ?? 250);
let state = SEED;
const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
const pick = (items) => items[below(items.length)];
const shuffled = (items) =>
  items
    .map((item) => [below(1e6), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

let typed = 0;
const type = (cell) => `${cell}#${++typed}`;
function newQuestion(id) {
  const owner = `${id}/q${typed}`;
  const [prompt, hint, ...options] = ['prompt', 'hint', 'a', 'b'].map((name) => type(`${owner}/${name}`));
  return { prompt, hint, options };
}

const read = async (source) =>
  JSON.parse(String(await download(`collections=quizzes&format=json&stamped=false&source=${source}`)));
const stateNow = async () => {
  const [draftRows, liveRows] = [await read('draft'), await read('live')];
  return { rows: draftRows, draft: cellsOf(draftRows), live: cellsOf(liveRows), held: await heldEdits(server.owner) };
};
const retyped = (value, text) => JSON.parse(JSON.stringify(value).replace(`"${text}"`, `"${type(cellOf(text))}"`));

const tally = { merges: 0, conflicts: 0, needlessConflicts: 0, rollbacks: 0, held: 0 };
/** What a rollback took away, and nobody has since asked for. */
const rolledBack = new Set();
const forgive = (texts) => [...texts].forEach((text) => rolledBack.delete(text));
const releases = [];
/** What operators have begun: each finishes some steps later, on content that has moved on. */
const begun = [];
let now;

/** Rows that the last step held an edit of. */
const newlyHeld = (next) =>
  new Set(next.held.filter(({ id }) => !now.held.some((old) => old.id === id)).map(({ change }) => change.rowId));

function expectDraftFollowed(next, isRollback = false) {
  const shown = newlyHeld(next);
  tally.held += shown.size;
  expectMerged(
    { started: now.live, edited: now.draft, current: next.live, result: next.draft, shown, isRollback },
    tally,
  );
}

async function openForm() {
  const row = pick(now.rows);
  const revision = await edit().revisionOf('quiz', row.id);
  const edited = retyped(row, pick(textsIn(row)));
  const { questions } = edited;
  const at = below(questions.length + 1);
  pick([
    () => undefined,
    () => questions.length < 5 && questions.splice(at, 0, newQuestion(row.id)),
    () => questions.length > 2 && questions.splice(at, 1),
    () => questions.push(...questions.splice(at, 1)),
  ])();

  begun.push(async () => {
    const current = now.rows.find(({ id }) => id === row.id);
    const save = ({ id, ...input }, at) => server.owner.query(updateMutation('quiz'), { id, revision: at, input });
    if (!current) return void (await expect(save(edited, revision)).rejects.toThrow());
    const shown = new Set();
    // As the console does: it is refused, merges, shows where both have changed, and the operator keeps theirs or not.
    await save(edited, revision).catch(async () => {
      const merged = merge(row, edited, current, { editWins: () => !!shown.add(row.id) && below(2) === 0 });
      if (shown.size > 0) forgive(textsIn(merged));
      await save(merged, await edit().revisionOf('quiz', row.id));
    });
    const next = await stateNow();
    expectMerged(
      { started: cellsOf([row]), edited: cellsOf([edited]), current: now.draft, result: next.draft, shown },
      tally,
    );
    return next;
  });
}

async function openGrid() {
  const { id } = pick(now.rows);
  const revision = await edit().revisionOf('quiz', id);
  const seen = JSON.stringify(now.rows.find((row) => row.id === id));
  begun.push(async () => {
    const note = type(`${id}/note`);
    const source = 'mutation ($edits: [RowEditInput!]!) { editRows(collection: "quizzes", edits: $edits) { rows } }';
    const isSaved = await server.owner.query(source, { edits: [{ id, revision, texts: { note } }] }).then(
      () => true,
      () => false,
    );
    if (isSaved) expect(JSON.stringify(now.rows.find((row) => row.id === id))).toBe(seen);
    const next = await stateNow();
    expect(next.draft).toEqual(isSaved ? new Map([...now.draft, [`${id}/note`, note]]) : now.draft);
    return next;
  });
}

async function exportSheet() {
  const source = pick(['draft', 'draft', 'live']);
  const started = now[source];
  const [header, ...exported] = parse(await download(`collections=quizzes&format=csv&source=${source}`), { bom: true });
  const column = (name) => header.indexOf(name);
  let lines = exported;
  for (let count = 1 + below(3); count > 0; count--) {
    const text = pick(lines.flat().flatMap((cell) => textsIn(cell.split('|'))));
    const next = type(cellOf(text));
    lines = lines.map((line) =>
      line.map((cell) =>
        cell
          .split('|')
          .map((part) => (part === text ? next : part))
          .join('|'),
      ),
    );
  }
  const at = below(lines.length);
  const [id] = lines[at];
  if (below(3) === 0) {
    const { prompt, hint, options } = newQuestion(id);
    const cells = { id, 'questions.prompt': prompt, 'questions.hint': hint, 'questions.options': options.join('|') };
    lines.splice(
      at + 1,
      0,
      header.map((name) => cells[name] ?? ''),
    );
  } else if (below(2) === 0 && !lines[at][column('note')]) lines.splice(at, 1);
  const edited = new Map(textsIn(lines.flat().flatMap((cell) => cell.split('|'))).map((text) => [cellOf(text), text]));
  const file = stringify([header, ...(below(2) ? shuffled(lines) : lines)]);

  begun.push(async () => {
    const { problems, conflicts } = await preview('quizzes.csv', file);
    expect(problems.nodes).toEqual([]);
    const resolutions = conflicts.nodes.map(({ key }) => ({ key, winner: pick(['FILE', 'CONSOLE']) }));
    forgive(
      textsIn(
        conflicts.nodes.filter((_conflict, index) => resolutions[index].winner === 'FILE').map((one) => one.file),
      ),
    );
    await apply('quizzes.csv', file, { resolutions });
    const [next, shown] = [await stateNow(), new Set(resolutions.map(({ key }) => key.split('/')[1]))];
    expectMerged({ started, edited, current: now.draft, result: next.draft, shown }, tally);
    return next;
  });
}

async function schedule() {
  if ((await pendingCount(server.owner)) === 0) return;
  const [started, edited, sets] = [now.live, now.draft, changeSets(server.owner)];
  const anyway = { acceptWarnings: true, acceptConflicts: true };
  const { id } = await sets.do('schedule', { publishAt: after(server, 1000 * MINUTE), ...anyway });
  begun.push(async () => {
    const { holds } = await sets.do('read', { id });
    if (holds.length > 0) {
      await sets.do('withdraw', { id });
      const next = await stateNow();
      expectMerged({ started, edited, current: now.draft, result: next.draft, shown: newlyHeld(next) }, tally);
      return next;
    }
    await sets.do('reschedule', { id, publishAt: after(server, 1000), ...anyway });
    await passTime(server, 1000);
    const { releaseVersion } = await sets.do('read', { id });
    releases.push(releaseVersion ?? (await sets.do('publish', { id, acceptWarnings: true })).releaseVersion);
    const next = await stateNow();
    expectMerged({ started, edited, current: now.live, result: next.live, shown: new Set() }, tally);
    expectDraftFollowed(next);
    return next;
  });
  return stateNow();
}

async function publish() {
  if ((await pendingCount(server.owner)) === 0) return;
  releases.push(await edit().publish());
  const next = await stateNow();
  expect([next.live, next.draft]).toEqual([now.draft, now.draft]);
  return next;
}

async function rollBack() {
  if (releases.length < 3) return;
  // Somebody is always working on what is about to be taken away.
  for (let count = 0; count < 2; count++) {
    await openForm();
    now = await begun.pop()();
  }
  releases.push(await edit().rollback(releases.at(-2 - below(2))));
  const next = await stateNow();
  tally.rollbacks++;
  for (const text of now.live.values()) rolledBack.add(text);
  forgive(next.live.values());
  expectDraftFollowed(next, true);
  return next;
}

async function decide() {
  if (now.held.length === 0) return;
  const [{ id, revision, change }, putBack] = [pick(now.held), below(2) === 0];
  await server.owner.query(SETTLE, { edits: [{ id, revision }], putBack });
  const [next, promised] = [await stateNow(), textsIn(change.fields.map((field) => field.after))];
  if (putBack) forgive(promised);
  if (putBack) expect([...next.draft.values()]).toEqual(expect.arrayContaining(promised));
  else expect(next.draft).toEqual(now.draft);
  return next;
}

async function addRow() {
  const id = `quiz${typed}`;
  const title = { en: type(`${id}/en`), zh: type(`${id}/zh`) };
  await edit().create('quiz', { id, title, note: type(`${id}/note`), questions: [1, 2, 3].map(() => newQuestion(id)) });
  return stateNow();
}

async function addOrRemoveRow() {
  if (now.rows.length < 4) return addRow();
  await edit().remove('quiz', pick(now.rows).id);
  return stateNow();
}

const finish = () => begun.splice(below(begun.length || 1), 1)[0]?.();
const MOVES = [
  ...[openForm, openForm, openForm, openGrid, exportSheet, exportSheet, schedule],
  ...[publish, publish, rollBack, decide, addOrRemoveRow, ...Array(7).fill(finish)],
];

test('every edit of several operators stands or was shown as a conflict, and nothing rolled back returns unasked', async () => {
  for (let count = 0; count < 3; count++) now = await addRow();
  now = await publish();
  for (let step = 0; step < STEPS; step++) {
    server.clock.advance(1000);
    const move = now.rows.length === 0 ? addRow : begun.length > 5 ? finish : pick(MOVES);
    now = (await move()) ?? now;
    const returned = [...now.draft.values(), ...now.live.values()].filter((text) => rolledBack.has(text));
    expect(returned, `after step ${step}, ${move.name}`).toEqual([]);
  }
  expect(Math.min(tally.merges, tally.conflicts, tally.rollbacks, tally.held), JSON.stringify(tally)).toBeGreaterThan(
    2,
  );
  expect(tally.needlessConflicts, JSON.stringify(tally)).toBeLessThan(tally.merges / 4);
}, 600_000);
