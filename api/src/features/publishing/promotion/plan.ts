import {
  DECLARATION_TABLE,
  DECLARATIONS,
  planDeclarations,
  toDeclaration,
  type ContentStore,
  problemsIntroduced,
  validateInTurns,
  type CollectionSpec,
  type Content,
  type Draft,
  type RowChange,
} from '../../../content';
import type { Tx } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { joined, say } from '../../../core/messages';
import { flatMapPaced } from '../../../core/pace';
import { picturesIn } from '../pictures';
import { Chooser } from './choices';
import { lastPromotionIn } from './marks';
import { mergeTable, Tally, type Merging } from './merge-table';
import { fieldPathsOf, type Choices, type Offer, type OfferedRow } from './offer';
import { removedFields } from './removed-fields';

export interface Plan {
  stamp: string;
  tally: Tally;
  /** The declarations, with the rows of the tables that go. They are written first. */
  reshaping: RowChange[];
  rows: RowChange[];
  /** Those that the changes name, which the source has and the target lacks. */
  pictures: Offer['pictures'];
}

async function startMerging(reader: Tx, offer: Offer, choices: Choices): Promise<Merging> {
  if ((await lastPromotionIn(reader)) !== offer.lastPromotion) throw new Refusal('CONFLICT', say('promotedMeanwhile'));
  const marks = new Set(offer.marks);
  const promotions = (await reader.promotion.findMany()).filter(({ mark }) => marks.has(mark));
  const releases = await reader.release.findMany({
    where: { kind: { in: ['ROLLBACK', 'SYSTEM'] } },
    orderBy: { version: 'asc' },
  });
  return {
    reader,
    hasBase: offer.baseVersion !== null,
    promotions: new Map(promotions.map(({ sequence, liveVersion }) => [sequence, liveVersion])),
    milestones: {
      rollbacks: releases.filter(({ kind }) => kind === 'ROLLBACK'),
      automatic: new Set(releases.filter(({ kind }) => kind === 'SYSTEM').map(({ version }) => version)),
    },
    chooser: new Chooser(choices),
    tally: new Tally(),
  };
}

/** A table that the target lacks. What is left out is noted, so that it comes once the table is there. */
function passOver(
  { chooser, tally, hasBase }: Merging,
  { storedAs, plural }: Offer['tables'][number],
  rows: OfferedRow[],
  wasDeleted: boolean,
) {
  const isLeftOut = chooser.leavesOut(plural);
  const news = rows.filter(({ row, base }) => row && (!wasDeleted || !hasBase || base !== undefined));
  if (!isLeftOut && news.length > 0) tally.problems.push(say('sourceHasTable', { table: plural }));
  if (isLeftOut) tally.leftOut.push(plural);
  for (const { id: rowId, base } of isLeftOut ? rows : []) {
    if (hasBase && base === undefined) continue;
    tally.records.push({ collection: storedAs, rowId, base: base && { ...base, id: rowId }, data: null, isLeftOut });
  }
}

async function missingPictures(reader: Tx, { pictures }: Offer, changes: RowChange[]): Promise<Offer['pictures']> {
  const named = new Set(await flatMapPaced(changes, ({ data }) => picturesIn(data).map(({ id }) => id)));
  const held = new Set((await reader.picture.findMany({ select: { id: true } })).map(({ id }) => id));
  return pictures.filter(({ id }) => named.has(id) && !held.has(id));
}

async function mistakesOf(store: ContentStore, draft: Draft, changes: RowChange[]) {
  const saved = changes.map(({ rowId: name, data }) => ({ name, sdl: data && toDeclaration(data).sdl }));
  return (await planDeclarations(store, draft, saved)).mistakes.map(({ said }) => said);
}

/** What promoting would do to this draft. Declarations are merged first, and rows are read as those then have them. */
export async function planPromotion(
  store: ContentStore,
  reader: Tx,
  draft: Draft,
  offer: Offer,
  choices: Choices,
): Promise<Plan> {
  const merging = await startMerging(reader, offer, choices);
  const { tally, chooser } = merging;
  const { model } = draft.content;
  const rowsOf = (table: string) => offer.rows.filter((row) => row.table === table);
  const edits = [...draft.edits.values()];
  async function merge(spec: CollectionSpec, content: Content): Promise<RowChange[]> {
    const pending = new Set(
      edits.filter(({ collection, storedAs = collection }) => storedAs === spec.storedAs).map(({ rowId }) => rowId),
    );
    const known = tally.changes.length;
    chooser.leavesOut(spec.plural);
    const removed = removedFields(model.findStored(spec.storedAs), spec);
    await mergeTable({ ...merging, removed }, spec, content.table(spec.plural), rowsOf(spec.storedAs), pending);
    return tally.changes.slice(known);
  }

  let reshaping = await merge(DECLARATION_TABLE, draft.content);
  const declared = draft.content.with(await draft.content.read(reshaping));
  // Rows cannot be judged before it is settled what their tables look like.
  if (reshaping.length > 0 && tally.isSettled) tally.problems.push(...(await mistakesOf(store, draft, reshaping)));
  const isDeclared = tally.isSettled && tally.problems.length === 0;
  let rows: RowChange[] = [];
  const dropped = model.collections.filter(({ storedAs }) => !declared.model.findStored(storedAs));
  const tables = [...dropped.map(({ storedAs, plural }) => ({ storedAs, plural, fields: [] })), ...offer.tables];
  for (const table of isDeclared ? new Map(tables.map((each) => [each.storedAs, each])).values() : []) {
    if (table.storedAs === DECLARATIONS) continue;
    const [spec, former] = [declared.model, model].map((each) => each.findStored(table.storedAs));
    if (spec) {
      const paths = new Set(fieldPathsOf(spec));
      const lacking = table.fields.filter((path) => !paths.has(path));
      if (lacking.length > 0 && !chooser.leavesOut(spec.plural) && rowsOf(table.storedAs).length > 0)
        tally.problems.push(say('sourceHasFields', { table: spec.plural, fields: joined(lacking) }));
      else rows = rows.concat(await merge(spec, declared));
    } else if (former) {
      const removals = await merge(former, draft.content);
      const staying = draft.content.with(removals).rows(former.plural);
      if (staying[0])
        tally.problems.push(
          say('droppedTableHasRows', { table: former.plural, count: staying.length, id: staying[0].id }),
        );
      reshaping = removals.concat(reshaping);
    } else passOver(merging, table, rowsOf(table.storedAs), table.fields.length === 0);
  }

  const next = declared.with(reshaping).with(rows);
  if (isDeclared) tally.problems.push(...chooser.problems(tally.conflicts.length > 0));
  if (tally.isSettled && tally.problems.length === 0 && (await validateInTurns(next)).length > 0) {
    for (const { message } of problemsIntroduced(draft.content, next)) tally.problems.push(message);
  }
  return { stamp: draft.stamp, tally, reshaping, rows, pictures: await missingPictures(reader, offer, rows) };
}
