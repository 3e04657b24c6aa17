import {
  auditAcceptedWarnings,
  keyOf,
  requirePublishable,
  selectEdits,
  takeOutOfDraft,
  writeRelease,
  type Draft,
  type Edit,
} from '../../../../content';
import type { Command } from '../../../../core/command';
import { newId } from '../../../../core/crypto';
import type { Campaign, Tx } from '../../../../core/database';
import { invalidField, Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import {
  askForApproval,
  awaitsApproval,
  closeOutdatedRequests,
  createChangeSet,
  policyWantsApproval,
  recheck,
} from '../../releases';
import { describeCampaign, isOpen, lockCampaign, tellTeam } from '../campaign';
import { newSegmentsOf } from '../checks/named-segments';
import { requireAccepted, reviewStart, withoutSegments } from '../checks/review';
import type { CampaignArgs, CampaignInput } from '../input-types';
import { termsOf, type Terms } from '../terms';

/** What makes a campaign an experiment. */
export interface ExperimentTerms {
  metric: string;
  currencyId?: string | null;
  armName?: string | null;
  /** Nobody is served it until it is resumed, so that more arms can be added. */
  paused?: boolean | null;
}

function editsFor(draft: Draft, selection: CampaignArgs): Edit[] {
  const edits = withoutSegments(draft, selectEdits(draft, selection));
  if (edits.length === 0) throw new Refusal('CONFLICT', say('nothingForCampaign'));
  return edits;
}

/** Gives the draft as it stands afterwards. No client sees a segment, so the release changes nothing for them. */
async function publishNewSegments(command: Command, draft: Draft, terms: Terms, { acceptWarnings }: CampaignArgs) {
  const { tx, content } = command;
  const segments = newSegmentsOf(draft, terms);
  const [first, edits] = [segments[0], segments.map(({ edit }) => edit)];
  if (!first) return draft;
  const findings = await content.review(tx, draft, edits);
  requirePublishable(findings, acceptWarnings);
  if (await policyWantsApproval(tx, findings.warnings))
    throw invalidField(first.field, say('newSegmentNeedsApproval', { segment: first.title }));
  await writeRelease(command, draft, edits, { kind: 'PUBLISH', note: segments.map(({ title }) => title).join(', ') });
  return content.lockDraft(command);
}

/** Freezes the edits as one of the campaign's change sets. True if it must wait for approval. */
async function takeEdits(
  command: Command,
  { draft, edits }: { draft: Draft; edits: Edit[] },
  campaign: Campaign,
  { acceptWarnings }: CampaignArgs,
  armName?: string | null,
): Promise<boolean> {
  const findings = await reviewStart(command, draft, campaign, edits);
  const { warnings } = findings;
  requireAccepted(findings, say('campaignNotStarted'), acceptWarnings);
  auditAcceptedWarnings(command, warnings);
  await closeOutdatedRequests(command, await takeOutOfDraft(command, draft, edits, 'SET_ASIDE'));

  const plan = { note: campaign.name, inDraft: false, campaignId: campaign.id, armName };
  const set = await recheck(command, await createChangeSet(command, { draft, edits, warnings }, plan), draft.live);
  const waits = await policyWantsApproval(command.tx, warnings);
  if (waits) await askForApproval(command, set);
  describeCampaign(command, campaign);
  return waits;
}

export function announceStart(command: Command, campaign: Campaign): Promise<void> {
  const { startsAt, percent, pausedAt, authorName } = campaign;
  const when = pausedAt ? 'is ready' : startsAt > command.now ? `starts at ${startsAt.toISOString()}` : 'has started';
  return tellTeam(command, campaign, `by ${authorName} ${when}, for ${percent}% of its audience.`);
}

/** Takes the selected changes out of the draft. They pass the guardrails and the approval of a publish. */
export async function startCampaign(
  command: Command,
  input: CampaignInput,
  selection: CampaignArgs,
  experiment?: ExperimentTerms,
): Promise<Campaign> {
  const { tx, now, actor, content } = command;
  const terms = termsOf(input, now);
  const found = await content.lockDraft(command);
  const edits = editsFor(found, selection);
  const draft = await publishNewSegments(command, found, terms, selection);

  const { metric, currencyId, armName, paused } = experiment ?? {};
  const origin = { id: newId(), salt: newId(), authorName: actor.name, createdAt: now };
  const campaign = await tx.campaign.create({
    data: { ...terms, ...origin, metric, currencyId, pausedAt: paused ? now : null },
  });
  if (!(await takeEdits(command, { draft, edits }, campaign, selection, armName)))
    await announceStart(command, campaign);
  command.describe({ after: { ...terms, metric, changed: edits.map(keyOf) } });
  return campaign;
}

/** The number of arms decides who is in which, so it is fixed once a player may have been counted. */
export async function takesArms(reader: Tx, campaign: Campaign, now: Date): Promise<boolean> {
  const where = { campaignId: campaign.id };
  if (!isOpen(campaign, now) || (await reader.enrolment.findFirst({ where }))) return false;
  return (
    campaign.startsAt > now || !!campaign.pausedAt || (await reader.changeSet.findMany({ where })).some(awaitsApproval)
  );
}

export async function addArm(
  command: Command,
  id: string,
  selection: CampaignArgs,
  armName?: string | null,
): Promise<Campaign> {
  const { draft, campaign } = await lockCampaign(command, id);
  if (!campaign.metric) throw new Refusal('NOT_ALLOWED', say('armNeedsExperiment'));
  if (!(await takesArms(command.tx, campaign, command.now)))
    throw new Refusal('CONFLICT', say('armComesTooLate', { name: campaign.name }));
  await takeEdits(command, { draft, edits: editsFor(draft, selection) }, campaign, selection, armName);
  return campaign;
}
