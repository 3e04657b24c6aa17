import { Prisma } from '../../../core/database';
import { toJson } from '../../../core/json';
import type { PlayerData } from '../../../hooks/feature';
import { requestOf } from './actions/request';

/** A campaign's name, or the reason for a request, may say whose complaint led to it. */
export const campaignTexts: PlayerData = {
  export: () => Promise.resolve({}),
  async erase({ tx }, _accountId, mentions) {
    const where = { OR: [mentions.in('name'), { request: { not: Prisma.DbNull } }] };
    for (const campaign of await tx.campaign.findMany({ where })) {
      const { id, name } = campaign;
      await tx.campaign.updateMany({ where: { id, name }, data: { name: mentions.removeEvident(name) } });
      const asked = requestOf(campaign);
      if (!asked || !campaign.request) continue;
      const request = toJson({ ...asked, reason: mentions.remove(asked.reason) }) as Prisma.JsonObject;
      await tx.campaign.updateMany({ where: { id, request: { equals: campaign.request } }, data: { request } });
    }
  },
};
