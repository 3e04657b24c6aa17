import type { Draft } from '../../../content';
import type { Command } from '../../../core/command';
import type { Campaign, ChangeSet, Prisma, Tx } from '../../../core/database';
import { notFound, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { notifyTeam } from '../../operations/webhooks';
import { windowAt } from '../audiences';
import { awaitsApproval } from '../releases';

export const CampaignState = {
  AWAITING_APPROVAL: 'AWAITING_APPROVAL',
  SCHEDULED: 'SCHEDULED',
  RUNNING: 'RUNNING',
  BETWEEN_WINDOWS: 'BETWEEN_WINDOWS',
  PAUSED: 'PAUSED',
  HELD: 'HELD',
  ON_HOLD: 'ON_HOLD',
  ENDED: 'ENDED',
  PUBLISHED: 'PUBLISHED',
  REJECTED: 'REJECTED',
} as const;
export type CampaignState = keyof typeof CampaignState;

export type WithSets = Campaign & { changeSets: ChangeSet[] };

export const WITH_SETS = { changeSets: { orderBy: { sequence: 'asc' } } } as const;

export const pathOfCampaign = ({ id, metric }: Pick<Campaign, 'id' | 'metric'>): string =>
  `/${metric ? 'experiments' : 'campaigns'}/${id}`;

/** The parameters of a message that speaks of it. */
export const called = ({ name, metric }: Pick<Campaign, 'name' | 'metric'>) => ({
  name,
  kind: metric ? { en: 'experiment', zh: '实验' } : { en: 'campaign', zh: '活动' },
});

export const changeCountOf = ({ changeSets }: WithSets): number =>
  changeSets.reduce((sum, { changeCount }) => sum + changeCount, 0);

/** False from the moment that its last window closes, which is a little before a chore ends it. */
export const isOpen = (campaign: Campaign, now: Date): boolean => !campaign.endedAt && !!windowAt(campaign, now);

/** From the bottom up. */
export async function openCampaigns(reader: Tx, now: Date): Promise<WithSets[]> {
  const all = await reader.campaign.findMany({
    where: { endedAt: null },
    include: WITH_SETS,
    orderBy: { sequence: 'asc' },
  });
  return all.filter((campaign) => isOpen(campaign, now));
}

export function stateOf(campaign: WithSets, now: Date, isOnHold: boolean): CampaignState {
  const { changeSets, pausedAt, startsAt } = campaign;
  const found = (['PUBLISHED', 'REJECTED'] as const).find((state) => changeSets.some((set) => set.state === state));
  if (found) return found;
  const window = campaign.endedAt ? undefined : windowAt(campaign, now);
  if (!window) return 'ENDED';
  if (changeSets.some(({ state }) => state === 'HELD')) return 'HELD';
  if (changeSets.some(awaitsApproval)) return 'AWAITING_APPROVAL';
  if (pausedAt) return 'PAUSED';
  if (isOnHold) return 'ON_HOLD';
  if (window.startsAt <= now) return 'RUNNING';
  return startsAt > now ? 'SCHEDULED' : 'BETWEEN_WINDOWS';
}

export interface Locked {
  draft: Draft;
  campaign: WithSets;
}

export const describeCampaign = (command: Command, { id }: Campaign): void =>
  command.describe({ targetType: 'Campaign', targetId: id });

/** Takes the draft's lock, under which all campaigns change. */
export async function lockAnyCampaign(command: Command, id: string): Promise<Locked> {
  const draft = await command.content.lockDraft(command);
  const campaign = await command.tx.campaign.findUnique({ where: { id }, include: WITH_SETS });
  if (!campaign) throw notFound('campaign', id);
  describeCampaign(command, campaign);
  return { draft, campaign };
}

/** Refuses one that has ended. */
export async function lockCampaign(command: Command, id: string): Promise<Locked> {
  const locked = await lockAnyCampaign(command, id);
  const { campaign } = locked;
  if (!isOpen(campaign, command.now)) throw new Refusal('CONFLICT', say('campaignHasEnded', called(campaign)));
  return locked;
}

export function saveCampaign(command: Command, { id }: Campaign, data: Prisma.CampaignUpdateInput): Promise<Campaign> {
  command.emit('overlaysChanged', null);
  return command.tx.campaign.update({ where: { id }, data });
}

/** `news` continues its name: "has ended". It goes to those who hear of publishes. */
export function tellTeam(command: Command, campaign: Campaign, news: string): Promise<void> {
  const text = `The ${called(campaign).kind.en} "${campaign.name}" ${news}`;
  return notifyTeam(command, { kind: 'PUBLISH', text, path: pathOfCampaign(campaign) });
}
