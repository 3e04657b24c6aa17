import { newId } from '../../../core/crypto';
import { insertRows } from '../../../core/database';
import type { DemoPart } from '../../../modules/demo-part';

/** By a player's place in the list. Half of them have linked none. */
const PROVIDERS = ['apple', undefined, 'google', undefined, 'wechat', undefined];

/** No provider has such a subject, and no token is ever issued for a demo player. */
export const identitiesPart: DemoPart = {
  begin({ players }) {
    const lastVisits = new Map<string, Date>();
    return {
      play: ({ accountId, at }) => void lastVisits.set(accountId, at),
      store(tx) {
        const identities = players.flatMap(({ id: accountId, username, joinedAt: createdAt }, place) => {
          const provider = PROVIDERS[place % PROVIDERS.length];
          const times = { createdAt, lastUsedAt: lastVisits.get(accountId) ?? createdAt };
          return provider ? { id: newId(), accountId, provider, subject: `${provider}.${username}`, ...times } : [];
        });
        return insertRows(tx, 'Identity', identities);
      },
    };
  },
};
