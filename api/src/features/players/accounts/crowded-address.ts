import { addTime, DAY } from '../../../core/clock';
import type { Command } from '../../../core/command';
import type { Services } from '../../../core/services';
import type { AttentionCheck } from '../../../hooks/feature';

/** A row among the throttles, so that every process sees it and it expires as they do. It locks nothing. */
const LAST_REPORT = 'crowded address';

/** An address has used up its new accounts. Behind a proxy that is not trusted, that address is every player's. */
export async function reportCrowdedAddress({ tx, now }: Command, { config, log }: Services): Promise<void> {
  const advice = config.trustProxy ? 'If these are' : 'Behind a proxy, set TRUST_PROXY. Otherwise, if these are';
  log.warn(
    { limit: config.newAccountsPerAddress },
    `One address has used up its new accounts, and gets no more for 10 minutes. ${advice} real players, raise NEW_ACCOUNTS_PER_ADDRESS`,
  );
  const report = { attempts: [now], expiresAt: addTime(now, DAY) };
  await tx.throttle.upsert({ where: { key: LAST_REPORT }, create: { key: LAST_REPORT, ...report }, update: report });
}

export const crowdedAddress: AttentionCheck = {
  kind: 'newAccountsRefused',
  permission: 'players.read',
  async find({ config, db, clock }) {
    if (config.trustProxy) return null;
    const report = await db.client.throttle.findFirst({ where: { key: LAST_REPORT, expiresAt: { gt: clock.now() } } });
    if (!report) return null;
    return {
      severity: 'WARNING',
      text: [
        'One address reached the limit on new players. Behind a proxy, set TRUST_PROXY; otherwise raise NEW_ACCOUNTS_PER_ADDRESS',
        '同一地址的新玩家数达到上限。如使用了代理，请设置 TRUST_PROXY；否则请调高 NEW_ACCOUNTS_PER_ADDRESS',
      ],
      path: '/',
      since: report.attempts[0],
    };
  },
};
