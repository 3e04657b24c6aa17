import { SYSTEM } from '../../../../core/actor';
import type { BackgroundWork } from '../../../../core/background';
import { SECOND } from '../../../../core/clock';
import { runCommand, type Command } from '../../../../core/command';
import type { Campaign } from '../../../../core/database';
import { Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import type { Services } from '../../../../core/services';
import { closeCampaign } from '../../releases';
import { called, isOpen, lockAnyCampaign, lockCampaign, saveCampaign, tellTeam } from '../campaign';
import { requestOf } from './request';

export async function pauseCampaign(command: Command, id: string, reason: string): Promise<Campaign> {
  const { campaign } = await lockCampaign(command, id);
  if (campaign.pausedAt) throw new Refusal('CONFLICT', say('campaignIsPaused', called(campaign)));
  await tellTeam(command, campaign, `was paused by ${command.actor.name}: ${reason}`);
  return saveCampaign(command, campaign, { pausedAt: command.now });
}

export async function resumeCampaign(command: Command, id: string, reason: string): Promise<Campaign> {
  const { campaign } = await lockCampaign(command, id);
  if (!campaign.pausedAt) throw new Refusal('CONFLICT', say('campaignIsNotPaused', called(campaign)));
  await tellTeam(command, campaign, `was resumed by ${command.actor.name}: ${reason}`);
  return saveCampaign(command, campaign, { pausedAt: null });
}

/** Its changes stay frozen, and can be returned to the draft or published afterwards. */
export async function endCampaign(command: Command, id: string, reason: string): Promise<Campaign> {
  const { campaign } = await lockAnyCampaign(command, id);
  if (campaign.endedAt) throw new Refusal('CONFLICT', say('campaignHasEnded', called(campaign)));
  await tellTeam(command, campaign, `was ended by ${command.actor.name}: ${reason}`);
  return closeCampaign(command, id, reason);
}

/** Another process may have come first. */
async function endIfStillOver(command: Command, id: string): Promise<void> {
  const { campaign } = await lockAnyCampaign(command, id);
  if (campaign.endedAt || isOpen(campaign, command.now)) {
    command.describe({ wasDoneAlready: true });
    return;
  }
  await tellTeam(command, campaign, 'has ended, as planned.');
  await closeCampaign(command, id);
  // It can still be published, so a request for that goes on waiting.
  if (campaign.request && requestOf(campaign)?.changeSetId)
    await saveCampaign(command, campaign, { request: campaign.request });
}

async function endThoseOver(services: Services): Promise<void> {
  const now = services.clock.now();
  const candidates = await services.db.client.campaign.findMany({ where: { endedAt: null, endsAt: { not: null } } });
  for (const { id } of candidates.filter((campaign) => !isOpen(campaign, now))) {
    const invocation = { action: 'endCampaign', actor: SYSTEM, audited: true, auditsFailure: false };
    await runCommand(services, invocation, (command) => endIfStillOver(command, id));
  }
}

/** Serving stops on time without it. */
export const endingCampaigns: BackgroundWork = { name: 'ending campaigns', every: 10 * SECOND, run: endThoseOver };
