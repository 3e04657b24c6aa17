import { defineRules } from 'castellan/rules';

const HOUR = 3_600_000;

export default defineRules({
  async claimGift({ content, player, now, refuse }, { giftId }) {
    const gift = content.gifts.get(giftId);
    const last = await player.state.giftClaims.find(giftId);
    if (last && now < new Date(last.nextAt)) throw refuse('This gift is not ready yet.');

    await player.reward(gift.reward);
    const nextAt = new Date(now.getTime() + gift.everyHours * HOUR);
    return player.state.giftClaims.put({ id: giftId, times: (last?.times ?? 0) + 1, nextAt });
  },
});
