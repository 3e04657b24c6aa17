import { auditAcceptedWarnings, requirePublishable, writeRelease, type Release } from '../../../../content';
import type { Command } from '../../../../core/command';
import type { Campaign, ChangeSet } from '../../../../core/database';
import { notFound, Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import {
  awaitsApproval,
  closeCampaign,
  closeChangeSet,
  outlookOf,
  policyWantsApproval,
  unaccepted,
} from '../../releases';
import { called, describeCampaign, lockAnyCampaign, type WithSets } from '../campaign';
import type { Reading } from '../checks/overlaps';
import { fileRequest, reachOf, type Grounds, type Request } from './request';

/** Also after its end, when its results are in. */
export const isPublishable = ({ changeSets }: WithSets): boolean =>
  changeSets.every((set) => !awaitsApproval(set) && set.state !== 'PUBLISHED');

/** Without an id, its only one. */
export function setOf({ changeSets }: WithSets, changeSetId?: string | null): ChangeSet {
  if (!changeSetId && changeSets.length > 1) throw new Refusal('NOT_ALLOWED', say('campaignHasArms'));
  const set = changeSets.find(({ id }) => !changeSetId || id === changeSetId);
  if (!set) throw notFound('change set', changeSetId ?? '');
  return set;
}

export const reviewForEveryone = (reading: Reading, live: Release, set: ChangeSet) =>
  outlookOf(reading.tx, reading, set, live, { forCampaign: false });

/** Publishes one of its change sets to everyone, and ends it. `granted` is the request that a second person approves. */
export async function publishCampaign(
  command: Command,
  id: string,
  { reason, acceptWarnings, changeSetId }: Grounds & { changeSetId?: string | null },
  granted?: Request,
): Promise<Campaign> {
  const { draft, campaign } = await lockAnyCampaign(command, id);
  if (!isPublishable(campaign)) {
    const why = campaign.endedAt ? say('campaignCannotBePublished', called(campaign)) : say('campaignAwaitsStart');
    throw new Refusal('CONFLICT', why);
  }
  const set = setOf(campaign, changeSetId);
  const { changes, errors, warnings } = await reviewForEveryone(command, draft.live, set);
  requirePublishable({ errors, warnings: unaccepted(granted ?? set, warnings) }, acceptWarnings);
  if (changes.length === 0) throw new Refusal('CONFLICT', say('campaignIsLiveAlready'));
  if (!granted && (await policyWantsApproval(command.tx, warnings)))
    return fileRequest(command, campaign, { ...reachOf(campaign), changeSetId: set.id, reason }, warnings);

  // First, so that the release does not check the campaign against itself.
  await closeChangeSet(command, set, 'PUBLISHED', reason);
  const ended = await closeCampaign(command, id, reason);
  auditAcceptedWarnings(command, warnings);
  const note = set.armName ? `${campaign.name}: ${set.armName}` : campaign.name;
  await writeRelease(command, draft, changes, {
    kind: 'PUBLISH',
    changeSetId: set.id,
    note,
    authorName: granted?.askerName,
  });
  describeCampaign(command, campaign);
  return ended;
}
