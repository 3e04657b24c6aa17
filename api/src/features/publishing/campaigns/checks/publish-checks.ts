import { isDeepStrictEqual } from 'node:util';
import { keyOf, titleOf, type ContentProblem, type PublishCheck, type Row, type RowChange } from '../../../../content';
import type { Campaign } from '../../../../core/database';
import { say } from '../../../../core/messages';
import { Segment } from '../../../players/segments';
import { segmentIdsOf } from '../../audiences';
import { called, openCampaigns } from '../campaign';
import { harmTo, harmToPair } from './breakage';
import { canMeet } from './meeting';
import { about } from './overlaps';

/** Holds a campaign whose segment has gone, as with a rollback. "Everyone but" it would otherwise be everyone. */
export const segmentsAreLive: PublishCheck = async ({ reader, intent: { forCampaign, campaignId: id }, next }) => {
  const campaign = forCampaign && id ? await reader.campaign.findUnique({ where: { id } }) : null;
  const missing = (campaign ? segmentIdsOf(campaign) : []).filter((id) => !next.find(Segment, id));
  return { errors: missing.map((id) => ({ rule: 'segmentGone', message: say('campaignSegmentGone', { id }) })) };
};

const membersRule = (row: Row | null) => [row?.match, row?.conditions];

export const audiencesStay: PublishCheck = async ({ reader, now, next, changes }) => {
  const table = next.model.of(Segment);
  const changed = new Map(changes.filter((each) => each.collection === table.plural).map((each) => [each.rowId, each]));
  const [errors, warnings]: [ContentProblem[], ContentProblem[]] = [[], []];
  if (changed.size === 0) return {};
  for (const campaign of await openCampaigns(reader, now)) {
    for (const { collection, rowId, before, data } of segmentIdsOf(campaign).flatMap((id) => changed.get(id) ?? [])) {
      if (!before || isDeepStrictEqual(membersRule(before), membersRule(data))) continue;
      const title = titleOf(table, before);
      const message = say(data ? 'changesCampaignSegment' : 'removesCampaignSegment', {
        segment: title,
        ...called(campaign),
      });
      (data ? warnings : errors).push({
        collection,
        rowId,
        title,
        message,
        rule: `audienceOf:${campaign.id}`,
        params: about(campaign),
      });
    }
  }
  return { errors, warnings };
};

function holdWarning(campaign: Campaign, broken: ContentProblem): ContentProblem {
  const { collection, rowId, title, path, message: problem } = broken;
  const message = say('holdsCampaign', { ...called(campaign), problem });
  // The console names the row and the field by itself.
  const { en, zh } = broken.rule === 'changedByBoth' ? say('overriddenByCampaign', called(campaign)) : message;
  return { collection, rowId, title, path, message, en, zh, rule: `holds:${campaign.id}`, params: about(campaign) };
}

/** A problem that only the players of these campaigns would meet. */
function under(campaign: Campaign, upper?: Campaign) {
  return ({ collection, rowId, title, path, rule, message: problem }: ContentProblem): ContentProblem => ({
    ...{ collection, rowId, title, path, params: about(campaign) },
    rule: ['under', rule, campaign.id, upper?.id].join(':'),
    message: upper
      ? say('underTwoCampaigns', { name: campaign.name, other: upper.name, problem })
      : say('underCampaign', { ...called(campaign), problem }),
  });
}

/**
 * A release reaches every campaign's players too, so the guardrails judge what they would be served. Not when a release
 * checks each open change set again, which would cost the square of their number.
 */
export const campaignsStillFit: PublishCheck = async (proposal) => {
  const { reader, goesLiveAt, intent, frozenEdits, reviewAsOverlay: review, live, next, changes } = proposal;
  if (intent.forCampaign || intent.errorsOnly) return {};
  const [errors, warnings]: [ContentProblem[], ContentProblem[]] = [[], []];
  const changed = new Set(changes.map(keyOf));
  const fitting: { campaign: Campaign; edits: RowChange[]; isTouched: boolean }[] = [];
  for (const campaign of await openCampaigns(reader, goesLiveAt)) {
    if (campaign.id === intent.campaignId) continue;
    for (const set of campaign.changeSets.filter(({ fitsLive }) => fitsLive)) {
      const edits = await frozenEdits(set.id);
      const harm = await harmTo(review, live, next, edits);
      if (harm.errors[0]) {
        warnings.push(holdWarning(campaign, harm.errors[0]));
        break;
      }
      warnings.push(...harm.warnings.map(under(campaign)));
      fitting.push({ campaign, edits, isTouched: edits.some((edit) => changed.has(keyOf(edit))) });
    }
  }
  for (const [place, lower] of fitting.entries()) {
    for (const upper of fitting.slice(place + 1)) {
      if (lower.campaign === upper.campaign || !(lower.isTouched || upper.isTouched)) continue;
      if (!canMeet(lower.campaign, upper.campaign, goesLiveAt)) continue;
      const harm = await harmToPair(review, live, next, [lower.edits, upper.edits]);
      errors.push(...harm.errors.map(under(lower.campaign, upper.campaign)));
      warnings.push(...harm.warnings.map(under(lower.campaign, upper.campaign)));
    }
  }
  return { errors, warnings };
};
