import { editsAt, type Findings } from '../../../content';
import { notFound } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import { MAX_FINDINGS, outlookOf, policyWantsApproval, warningKey } from '../releases';
import { waitingSets } from './actions/approve';
import { reviewForEveryone, setOf } from './actions/publish';
import { reachOf, requestOf } from './actions/request';
import { planUpdate, reviewReach } from './actions/update';
import { isOpen, WITH_SETS, type WithSets } from './campaign';
import { newSegmentsOf } from './checks/named-segments';
import { neighboursOf, sharedValues, type Reading } from './checks/overlaps';
import { reviewStart, reviewTerms, withoutSegments } from './checks/review';
import type { CampaignInput, UpdateCampaignInput } from './input-types';
import { termsOf } from './terms';
import type { CampaignOutlook, CampaignOverlap, CampaignStartOutlook } from './types';

const readingOf = ({ db, content, clock }: Services): Reading => ({ tx: db.client, content, now: clock.now() });

const listed = ({ errors, warnings }: Findings): Findings => ({
  errors: errors.slice(0, MAX_FINDINGS),
  warnings: warnings.slice(0, MAX_FINDINGS),
});

async function findWithSets({ db }: Services, id: string): Promise<WithSets> {
  const campaign = await db.client.campaign.findUnique({ where: { id }, include: WITH_SETS });
  if (!campaign) throw notFound('campaign', id);
  return campaign;
}

/** For a new campaign with this input, or for another arm of an experiment. */
export async function startOutlook(
  services: Services,
  given: CampaignInput | { id: string },
  only?: string[] | null,
): Promise<CampaignStartOutlook> {
  const [reading, draft] = [readingOf(services), await services.content.draft()];
  const subject = 'id' in given ? await findWithSets(services, given.id) : termsOf(given, reading.now);
  const segments = 'id' in given ? [] : newSegmentsOf(draft, subject);
  const edits = withoutSegments(draft, editsAt(draft, only));
  const findings = await reviewStart(reading, draft, subject, edits);
  return {
    ...listed(findings),
    needsApproval: await policyWantsApproval(reading.tx, findings.warnings),
    changeCount: edits.length,
    newSegments: segments.map(({ title }) => title),
  };
}

export async function updateOutlook(
  services: Services,
  id: string,
  input: UpdateCampaignInput,
): Promise<CampaignOutlook> {
  const campaign = await findWithSets(services, id);
  const { errors, fresh, waits } = await planUpdate(readingOf(services), services.content.live, campaign, input);
  return { ...listed({ errors, warnings: fresh }), needsApproval: waits };
}

export async function publishOutlook(
  services: Services,
  id: string,
  changeSetId?: string | null,
): Promise<CampaignOutlook> {
  const [reading, campaign] = [readingOf(services), await findWithSets(services, id)];
  const { changes, errors, warnings } = await reviewForEveryone(
    reading,
    services.content.live,
    setOf(campaign, changeSetId),
  );
  if (changes.length + errors.length === 0) errors.push({ message: say('campaignIsLiveAlready') });
  return { ...listed({ errors, warnings }), needsApproval: await policyWantsApproval(reading.tx, warnings) };
}

/** What the approver of its start, or of its request, takes on. */
export async function approvalOutlook(services: Services, id: string): Promise<CampaignOutlook> {
  const [reading, campaign, { live }] = [readingOf(services), await findWithSets(services, id), services.content];
  const [waiting, request] = [waitingSets(campaign), requestOf(campaign)];
  if (request?.changeSetId) return publishOutlook(services, id, request.changeSetId);
  if (request)
    return {
      ...listed(await reviewReach(reading, live, campaign, reachOf(request))),
      needsApproval: true,
    };
  const findings: Findings = { errors: [], warnings: [] };
  for (const set of waiting) {
    const own = await outlookOf(reading.tx, reading, set, live);
    findings.errors.push(...own.errors);
    findings.warnings.push(...own.warnings, ...(await reviewTerms(reading, live, campaign, own.changes)).warnings);
  }
  return { ...listed(findings), needsApproval: waiting.length > 0 };
}

export async function overlapsOf(services: Services, campaign: WithSets): Promise<CampaignOverlap[]> {
  const [reading, { live }] = [readingOf(services), services.content];
  if (!isOpen(campaign, reading.now)) return [];
  const arms = await Promise.all(campaign.changeSets.map(({ id }) => reading.content.frozenEdits(reading.tx, id)));
  const neighbours = await neighboursOf(reading, live, campaign);
  return [...new Set(neighbours.map((each) => each.campaign))].flatMap(({ id, name, metric, sequence }) => {
    const theirs = neighbours.filter((each) => each.campaign.id === id);
    const shared = theirs.flatMap((neighbour) => arms.flatMap((edits) => sharedValues(live, edits, neighbour)));
    const values = [...new Map(shared.map((value) => [warningKey(value), value])).values()].slice(0, MAX_FINDINGS);
    const overlap = { campaignId: id, name, isExperiment: metric !== null, isAbove: sequence > campaign.sequence };
    return values.length > 0 ? { ...overlap, values } : [];
  });
}
