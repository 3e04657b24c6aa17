import type { CalendarEntry, CalendarSource } from '../../../hooks/calendar-source';
import { windowsFrom } from '../audiences';
import { pathOfCampaign, WITH_SETS } from './campaign';

export const campaignCalendar: CalendarSource = {
  permission: 'content.read',
  async entries({ db }, { from, to, limit }) {
    const campaigns = await db.client.campaign.findMany({
      where: {
        startsAt: { lt: to },
        OR: [{ endedAt: null }, { endedAt: { gt: from } }],
        changeSets: { none: { state: 'REJECTED' } },
      },
      include: WITH_SETS,
      orderBy: { startsAt: 'asc' },
      take: limit,
    });
    const entries: CalendarEntry[] = [];
    for (const campaign of campaigns) {
      const { name: title, endedAt, pausedAt, changeSets } = campaign;
      const tentative = !endedAt && (!!pausedAt || changeSets.some(({ state }) => state !== 'IN_CAMPAIGN'));
      for (const { startsAt, endsAt } of windowsFrom(campaign, from)) {
        if (startsAt >= to || (endedAt && startsAt >= endedAt) || entries.length >= limit) break;
        const end = endedAt && (!endsAt || endedAt < endsAt) ? endedAt : endsAt;
        entries.push({ kind: 'CAMPAIGN', title, startsAt, endsAt: end, tentative, path: pathOfCampaign(campaign) });
      }
    }
    return entries;
  },
};
