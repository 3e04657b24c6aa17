import { requireAsShown, type Command } from '../../../../core/command';
import { Prisma, type Campaign } from '../../../../core/database';
import { Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import { approve, awaitsApproval, mayApprove, reject, segmentsVersionOf } from '../../releases';
import {
  changeCountOf,
  describeCampaign,
  lockAnyCampaign,
  lockCampaign,
  saveCampaign,
  type WithSets,
} from '../campaign';
import { publishCampaign } from './publish';
import { requestOf } from './request';
import { announceStart } from './start';
import { grantReach } from './update';

export const waitingSets = ({ changeSets }: WithSets) =>
  changeSets.filter((set) => !set.closedAt && awaitsApproval(set));

export async function announceIfApproved(command: Command, { campaignId }: { campaignId: string }): Promise<void> {
  const campaign = await command.tx.campaign.findUniqueOrThrow({
    where: { id: campaignId },
    include: { changeSets: true },
  });
  if (waitingSets(campaign).length === 0) await announceStart(command, campaign);
}

/** Approves its start, or else what has been asked for since. */
export async function approveCampaign(
  command: Command,
  id: string,
  acceptWarnings?: boolean | null,
): Promise<Campaign> {
  const { draft, campaign } = await lockAnyCampaign(command, id);
  // A release or a new arm may have come between the first comparison of `shown` and the draft's lock.
  const segmentsVersion = await segmentsVersionOf(command.tx, draft.live.model, campaign);
  const facts = { changeCount: changeCountOf(campaign), segmentsVersion };
  requireAsShown(command, facts, () => say('campaignChangedSinceShown'));
  const [waiting, request] = [waitingSets(campaign), requestOf(campaign)];
  if (waiting.length > 0) {
    await lockCampaign(command, id);
    for (const set of waiting) await approve(command, set.id, acceptWarnings);
    describeCampaign(command, campaign);
    return campaign;
  }
  if (!request) throw new Refusal('CONFLICT', say('campaignAwaitsNothing'));
  if (!mayApprove(command.actor, request)) throw new Refusal('NOT_ALLOWED', say('approverMustDiffer'));
  return request.changeSetId
    ? publishCampaign(command, id, { ...request, acceptWarnings }, request)
    : grantReach(command, request, id, acceptWarnings);
}

/** A rejected start ends it, and its changes return to the draft. Any later request is only dropped. */
export async function rejectCampaign(command: Command, id: string, reason: string): Promise<Campaign> {
  const { campaign } = await lockAnyCampaign(command, id);
  const [waiting] = waitingSets(campaign);
  if (!waiting && !campaign.request) throw new Refusal('CONFLICT', say('campaignAwaitsNothing'));
  if (waiting) await reject(command, waiting.id, reason);
  describeCampaign(command, campaign);
  return saveCampaign(command, campaign, { request: Prisma.DbNull });
}
