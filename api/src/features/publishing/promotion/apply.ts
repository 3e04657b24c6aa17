import { writeDraft } from '../../../content';
import { requirePermission } from '../../../core/actor';
import type { Command } from '../../../core/command';
import { Refusal } from '../../../core/errors';
import { say, sentences } from '../../../core/messages';
import { inBatches } from '../../../core/pace';
import { lastPromotionIn } from './marks';
import type { Choices, Offer } from './offer';
import { planPromotion, type Plan } from './plan';
import { countsOf } from './report';

function requireReady({ tally, pictures }: Plan): void {
  const open = tally.conflicts.filter(({ winner }) => !winner).length;
  const problems = [
    ...tally.problems,
    ...(open > 0 ? [say('promotionHasConflicts', { count: open })] : []),
    ...(pictures.length > 0 ? [say('picturesNotCopied', { count: pictures.length })] : []),
  ];
  if (problems.length > 0) throw new Refusal('CONFLICT', say('nothingPromoted', { problems: sentences(problems) }));
}

async function record({ tx }: Command, { tally }: Plan, { mark, marks }: Offer, liveVersion: number): Promise<void> {
  if (marks.includes(mark) && tally.records.length + tally.superseded.length === 0) return;
  const { sequence } = await tx.promotion.create({ data: { mark, liveVersion } });
  await inBatches(
    tally.superseded,
    (batch) => tx.exec`
      DELETE FROM "PromotedRow" r
      USING jsonb_to_recordset(${JSON.stringify(batch)}::jsonb) AS gone(collection text, "rowId" text, sequence int)
      WHERE (r.collection, r."rowId", r.sequence) = (gone.collection, gone."rowId", gone.sequence)`,
  );
  await inBatches(
    tally.records.map((row) => ({ ...row, hasBase: row.base !== undefined })),
    (batch) => tx.exec`
      INSERT INTO "PromotedRow" (collection, "rowId", base, "hasBase", data, "isLeftOut", sequence)
      SELECT *, ${sequence}::int FROM jsonb_to_recordset(${JSON.stringify(batch)}::jsonb)
        AS e(collection text, "rowId" text, base jsonb, "hasBase" boolean, data jsonb, "isLeftOut" boolean)`,
  );
}

/** Into the draft, whole or not at all. `early` was planned before the lock, so that a large game holds up nobody. */
export async function applyPromotion(command: Command, offer: Offer, choices: Choices, early: Plan): Promise<Plan> {
  const { content, tx, actor } = command;
  const draft = await content.lockDraft(command);
  const isCurrent = draft.stamp === early.stamp && (await lastPromotionIn(tx)) === offer.lastPromotion;
  const plan = isCurrent ? early : await planPromotion(content, tx, draft, offer, choices);
  requireReady(plan);
  if (plan.reshaping.length > 0) requirePermission(actor, 'content.declare');
  await writeDraft(command, await writeDraft(command, draft, plan.reshaping), plan.rows);
  await record(command, plan, offer, draft.live.version);
  const settled = plan.tally.conflicts.map(({ address, winner }) => `${address}: ${winner}`);
  command.describe({ after: { counts: countsOf(plan), settled, leftOut: plan.tally.leftOut } });
  return plan;
}
