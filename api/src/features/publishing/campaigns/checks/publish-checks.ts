import { isDeepStrictEqual } from 'node:util';
import { titleOf, type ContentProblem, type PublishCheck, type Row } from '../../../../content';
import { say } from '../../../../core/messages';
import { Segment } from '../../../players/segments';
import { called, openCampaigns, segmentIdsOf } from '../campaign';
import { breakageOn } from './breakage';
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

/** Not when a release checks each open change set again, which would cost the square of their number. */
export const campaignsStillFit: PublishCheck = async ({ reader, goesLiveAt, intent, frozenEdits, next }) => {
  if (intent.forCampaign || intent.errorsOnly) return {};
  const warnings: ContentProblem[] = [];
  for (const campaign of await openCampaigns(reader, goesLiveAt)) {
    if (campaign.id === intent.campaignId) continue;
    for (const set of campaign.changeSets.filter(({ fitsLive }) => fitsLive)) {
      const broken = breakageOn(next, await frozenEdits(set.id));
      if (!broken) continue;
      const { collection, rowId, title, path, message: problem } = broken;
      const message = say('holdsCampaign', { ...called(campaign), problem });
      // The console names the row and the field by itself.
      const { en, zh } = broken.rule === 'changedByBoth' ? say('overriddenByCampaign', called(campaign)) : message;
      const place = { collection, rowId, title, path };
      warnings.push({ ...place, message, en, zh, rule: `holds:${campaign.id}`, params: about(campaign) });
      break;
    }
  }
  return { warnings };
};
