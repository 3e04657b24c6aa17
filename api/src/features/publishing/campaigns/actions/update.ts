import { isDeepStrictEqual } from 'node:util';
import { auditAcceptedWarnings, type Findings, type Release } from '../../../../content';
import type { Command } from '../../../../core/command';
import { Prisma, type Campaign } from '../../../../core/database';
import { invalidField, Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import {
  awaitsApproval,
  namesBehind,
  outlookOf,
  policyWantsApproval,
  unaccepted,
  updateChangeSet,
  warningKey,
} from '../../releases';
import { lockCampaign, saveCampaign, type WithSets } from '../campaign';
import type { Reading } from '../checks/overlaps';
import { requireAccepted, reviewTerms } from '../checks/review';
import type { UpdateCampaignInput } from '../input-types';
import { requireSchedule } from '../terms';
import { fileRequest, reachOf, requireNoRequest, type Grounds, type Reach, type Request } from './request';

const isLater = (next: Date | null, old: Date | null) => old !== null && (next === null || next > old);

const lastsLonger = (next: Reach, old: Reach) =>
  isLater(next.endsAt, old.endsAt) || isLater(next.repeatsUntil, old.repeatsUntil);

/** `fresh` are the warnings that nobody has accepted yet. A longer window may meet campaigns that it did not before. */
export async function reviewReach(
  reading: Reading,
  live: Release,
  campaign: WithSets,
  reach: Reach,
): Promise<Findings & { fresh: Findings['warnings'] }> {
  const [errors, warnings, fresh]: [Findings['errors'], Findings['warnings'], Findings['warnings']] = [[], [], []];
  for (const set of campaign.changeSets) {
    const own = await outlookOf(reading.tx, reading, set, live);
    warnings.push(...own.warnings);
    const beside = await reviewTerms(reading, live, { ...campaign, ...reach }, own.changes);
    warnings.push(...beside.warnings);
    if (!lastsLonger(reach, campaign)) continue;
    errors.push(...beside.errors);
    fresh.push(...unaccepted(set, beside.warnings));
  }
  return { errors, warnings, fresh };
}

async function applyReach(command: Command, campaign: WithSets, reach: Reach, fresh: Findings['warnings']) {
  const askers = await namesBehind(command);
  for (const set of campaign.changeSets) {
    const acceptedWarnings = [...new Set([...set.acceptedWarnings, ...fresh.map(warningKey)])];
    const requesterNames = [...new Set([...set.requesterNames, ...(awaitsApproval(set) ? askers : [])])];
    await updateChangeSet(command, set, { acceptedWarnings, requesterNames });
  }
  auditAcceptedWarnings(command, fresh);
  command.describe({ before: reachOf(campaign), after: reach });
  return saveCampaign(command, campaign, reach);
}

/** More players or more time need approval where a start would. Without that, 1% would be a way around the policy. */
export async function planUpdate(reading: Reading, live: Release, campaign: WithSets, input: UpdateCampaignInput) {
  const { endsAt = campaign.endsAt, repeatsUntil = campaign.repeatsUntil } = input;
  const reach = { percent: input.percent ?? campaign.percent, endsAt, repeatsUntil };
  if (reach.percent < campaign.percent)
    throw invalidField('input.percent', say('percentOnlyRises', { percent: campaign.percent }));
  requireSchedule({ ...campaign, ...reach }, reading.now);
  // A request names a whole reach, so approving it would undo this.
  if (!isDeepStrictEqual(reach, reachOf(campaign))) requireNoRequest(campaign);
  const { errors, warnings, fresh } = await reviewReach(reading, live, campaign, reach);

  const widens = reach.percent > campaign.percent || lastsLonger(reach, campaign);
  const isUnapproved = campaign.changeSets.every(awaitsApproval);
  const waits = widens && !isUnapproved && (await policyWantsApproval(reading.tx, warnings));
  if (waits && campaign.changeSets.some(awaitsApproval)) throw new Refusal('CONFLICT', say('campaignAwaitsStart'));
  return { reach, errors, fresh, waits };
}

export async function updateCampaign(
  command: Command,
  id: string,
  input: UpdateCampaignInput,
  { reason, acceptWarnings }: Grounds,
): Promise<Campaign> {
  const { draft, campaign } = await lockCampaign(command, id);
  const { reach, errors, fresh, waits } = await planUpdate(command, draft.live, campaign, input);
  requireAccepted({ errors, warnings: fresh }, say('campaignNotChanged'), acceptWarnings);
  const saved = waits
    ? await fileRequest(command, campaign, { ...reach, changeSetId: null, reason }, fresh)
    : await applyReach(command, campaign, reach, fresh);
  if (!input.name || input.name === campaign.name) return saved;
  await command.tx.changeSet.updateMany({ where: { campaignId: id }, data: { note: input.name } });
  command.describe({
    before: { ...reachOf(campaign), name: campaign.name },
    after: { ...reachOf(saved), name: input.name },
  });
  return saveCampaign(command, campaign, { name: input.name });
}

export async function grantReach(command: Command, request: Request, id: string, acceptWarnings?: boolean | null) {
  const { draft, campaign } = await lockCampaign(command, id);
  const reach = reachOf(request);
  requireSchedule({ ...campaign, ...reach }, command.now);
  const { errors, fresh } = await reviewReach(command, draft.live, campaign, reach);
  requireAccepted({ errors, warnings: unaccepted(request, fresh) }, say('campaignNotChanged'), acceptWarnings);
  await applyReach(command, campaign, reach, fresh);
  return saveCampaign(command, campaign, { request: Prisma.DbNull });
}
