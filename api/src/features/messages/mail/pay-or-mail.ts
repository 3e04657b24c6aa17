import type { Command } from '../../../core/command';
import type { Translated } from '../../../graphql/directives/decorators';
import type { LockedPlayer, Payout } from '../../economy/player';
import type { Cause } from '../../economy/wallet';
import { sendNotice } from './notices';

const BODY: Translated = ['Your bag was full, so this reward waits here.', '你的背包已满，奖励已暂存在这封邮件中。'];

/** With a full bag, the whole reward becomes one mail under this title. Says whether it did. */
export async function payOrMail(
  command: Command,
  player: LockedPlayer,
  payout: Payout,
  why: Cause,
  title: Translated,
): Promise<boolean> {
  if (await player.rewardIfItFits(payout, why)) return false;
  const reward = { ...payout, characterId: player.characterId };
  await sendNotice(command, { channel: 'REWARD', accountIds: [player.accountId], title, body: BODY, reward });
  command.describe({ movedValue: true });
  return true;
}
