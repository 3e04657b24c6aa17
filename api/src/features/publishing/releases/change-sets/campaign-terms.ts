import type { ContentModel } from '../../../../content';
import type { Campaign, ChangeSet, Tx } from '../../../../core/database';
import { toJson, type Json } from '../../../../core/json';
import { Segment } from '../../../players/segments';
import { segmentIdsOf } from '../../audiences';

/** The last release that changed a segment which the campaign names. Null if it names none. */
export async function segmentsVersionOf(reader: Tx, model: ContentModel, campaign: Campaign): Promise<number | null> {
  const ids = segmentIdsOf(campaign);
  if (ids.length === 0 || !model.has(Segment)) return null;
  const where = { collection: model.of(Segment).storedAs, rowId: { in: ids } };
  return (await reader.releasedRow.aggregate({ where, _max: { fromVersion: true } }))._max.fromVersion;
}

/** All that can change about whom the set's campaign reaches, and for how long, while the set waits for approval. */
export async function campaignTermsOf(reader: Tx, model: ContentModel, { campaignId }: ChangeSet): Promise<Json> {
  if (!campaignId) return null;
  const campaign = await reader.campaign.findUniqueOrThrow({ where: { id: campaignId } });
  const { percent, endsAt, repeatsUntil } = campaign;
  const changeSetCount = await reader.changeSet.count({ where: { campaignId } });
  const segmentsVersion = await segmentsVersionOf(reader, model, campaign);
  return toJson({ percent, endsAt, repeatsUntil, changeSetCount, segmentsVersion });
}
