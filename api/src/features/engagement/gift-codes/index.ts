import type { Feature } from '../../../hooks/feature';
import { GiftCodeResolver } from './admin.resolver';
import { RedeemResolver } from './game.resolver';
import { codesKeepTheirRewards } from './reward-check';

export { stateOf as stateOfGiftCode } from './stored-code';

export const giftCodes: Feature = {
  label: ['Gift codes', '礼包码'],
  publishChecks: [codesKeepTheirRewards],
  adminResolvers: [GiftCodeResolver],
  gameResolvers: [RedeemResolver],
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
