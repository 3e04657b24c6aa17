import type { Command } from '../../../core/command';
import type { Campaign } from '../../../core/database';
import { invalidField, notFound } from '../../../core/errors';
import { say } from '../../../core/messages';
import { lockAnyCampaign, publishCampaign, type Grounds } from '../../publishing/campaigns';

export async function shipArm(command: Command, id: string, arm: number, grounds: Grounds): Promise<Campaign> {
  const { metric, changeSets } = (await lockAnyCampaign(command, id)).campaign;
  if (!metric) throw notFound('experiment', id);
  const set = changeSets[arm - 1];
  if (!set) throw invalidField('arm', say('noSuchArm', { last: changeSets.length }));
  return publishCampaign(command, id, { ...grounds, changeSetId: set.id });
}
