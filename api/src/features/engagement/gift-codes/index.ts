import type { Feature } from '../../../hooks/feature';
import { addressedToNobody, stillAddressed, type Addressed } from '../../players/segments';
import { GiftCodeResolver } from './admin.resolver';
import { RedeemResolver } from './game.resolver';
import { codesKeepTheirRewards } from './reward-check';
import { unfinishedCodes } from './stored-code';

export { stateOf as stateOfGiftCode } from './stored-code';

const addressedCodes: Addressed = {
  kind: 'giftCodesForNobody',
  permission: 'codes.read',
  noun: ['gift code', '礼包码'],
  find: async (reader, now) =>
    (await unfinishedCodes(reader, now)).map((row) => ({ ...row, title: row.name, path: `/gift-codes/${row.id}` })),
};

export const giftCodes: Feature = {
  label: ['Gift codes', '礼包码'],
  publishChecks: [codesKeepTheirRewards, stillAddressed(addressedCodes)],
  attention: [addressedToNobody(addressedCodes)],
  adminResolvers: [GiftCodeResolver],
  gameResolvers: [RedeemResolver],
  held: {
    label: ['Gift codes', '礼包码'],
    path: '/gift-codes',
    countWaiting: async (reader, now) => (await unfinishedCodes(reader, now)).filter(({ enabled }) => enabled).length,
  },
  playerData: {
    export: async (reader, accountId) => ({
      giftCodeRedemptions: await reader.codeRedemption.findMany({
        where: { accountId },
        select: { at: true, characterId: true, giftCode: { select: { name: true, reward: true } } },
        orderBy: { sequence: 'asc' },
      }),
    }),
  },
};
