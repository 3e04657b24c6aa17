import { Prisma, type Campaign } from '../../../core/database';
import type { Translated } from '../../../core/text';
import type { AttentionCheck, Concern } from '../../../hooks/feature';
import { OPEN } from '../releases';
import { called, pathOfCampaign } from './campaign';

function concernOf(
  kind: string,
  severity: Concern['severity'],
  where: Prisma.CampaignWhereInput,
  text: (first: Campaign, more: number) => Translated,
): AttentionCheck {
  return {
    kind,
    permission: 'content.read',
    async find({ db }) {
      const [first, ...more] = await db.client.campaign.findMany({ where, orderBy: { sequence: 'asc' } });
      return first
        ? { severity, count: more.length + 1, text: text(first, more.length), path: pathOfCampaign(first) }
        : null;
    },
  };
}

function named(first: Campaign, more: number): Translated {
  const { name, kind } = called(first);
  return more > 0
    ? [`"${name}" and ${more} more are`, `“${name}”等 ${more + 1} 项`]
    : [`The ${kind.en} "${name}" is`, `${kind.zh}“${name}”`];
}

export const heldCampaigns = concernOf(
  'heldCampaigns',
  'DANGER',
  { endedAt: null, changeSets: { some: { ...OPEN, state: 'HELD' } } },
  (first, more) => {
    const [en, zh] = named(first, more);
    return [`${en} held, and served to nobody`, `${zh}已被搁置，未提供给任何玩家`];
  },
);

export const campaignsAwaitingApproval = concernOf(
  'campaignsAwaitingApproval',
  'WARNING',
  {
    OR: [{ request: { not: Prisma.DbNull } }, { endedAt: null, changeSets: { some: { state: 'AWAITING_APPROVAL' } } }],
  },
  (first, more) => {
    const [en, zh] = named(first, more);
    return [`${en} waiting for approval`, `${zh}正在等待批准`];
  },
);
