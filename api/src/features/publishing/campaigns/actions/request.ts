import type { ContentProblem } from '../../../../content';
import type { Command } from '../../../../core/command';
import type { Campaign, Prisma } from '../../../../core/database';
import { Refusal } from '../../../../core/errors';
import { toJson } from '../../../../core/json';
import { say } from '../../../../core/messages';
import { notifyTeam } from '../../../operations/webhooks';
import { namesBehind, warningKey } from '../../releases';
import { pathOfCampaign, saveCampaign } from '../campaign';

export type Reach = Pick<Campaign, 'percent' | 'endsAt' | 'repeatsUntil'>;

/** The change set to publish to everyone, or else a wider reach. */
type Wish = Reach & { changeSetId: string | null };

/** It waits for a second person, while the campaign runs on as it is. */
export interface Request extends Wish {
  reason: string;
  askerName: string;
  requesterNames: string[];
  requestedAt: Date;
  acceptedWarnings: string[];
}

/** What the caller of an action says. */
export interface Grounds {
  reason: string;
  acceptWarnings?: boolean | null;
}

export function requestOf({ request }: Campaign): Request | null {
  if (!request) return null;
  const stored = request as unknown as Request;
  const [endsAt, repeatsUntil] = [stored.endsAt, stored.repeatsUntil].map((time) => time && new Date(time));
  return {
    ...stored,
    endsAt: endsAt ?? null,
    repeatsUntil: repeatsUntil ?? null,
    requestedAt: new Date(stored.requestedAt),
  };
}

export function requireNoRequest({ request }: Campaign): void {
  if (request) throw new Refusal('CONFLICT', say('campaignHasRequest'));
}

export async function fileRequest(
  command: Command,
  campaign: Campaign,
  wish: Wish & { reason: string },
  warnings: ContentProblem[],
): Promise<Campaign> {
  requireNoRequest(campaign);
  const askerName = command.actor.name;
  const what = wish.changeSetId ? `publish "${campaign.name}" to everyone` : `widen "${campaign.name}"`;
  const text = `${askerName} asks for approval to ${what}: ${wish.reason}`;
  await notifyTeam(command, { kind: 'APPROVAL_REQUEST', text, path: pathOfCampaign(campaign) });
  const request: Request = {
    ...wish,
    askerName,
    requesterNames: await namesBehind(command),
    requestedAt: command.now,
    acceptedWarnings: warnings.map(warningKey),
  };
  command.describe({ after: { askedForApprovalOf: toJson(wish) } });
  return saveCampaign(command, campaign, { request: toJson(request) as Prisma.JsonObject });
}

export const reachOf = ({ percent, endsAt, repeatsUntil }: Reach): Reach => ({ percent, endsAt, repeatsUntil });
