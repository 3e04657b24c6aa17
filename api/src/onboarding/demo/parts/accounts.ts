import { addTime, MINUTE } from '../../../core/clock';
import { insertRows, type NewRow } from '../../../core/database';
import type { DemoPart, Visit } from '../../../modules/demo-part';

const PLATFORMS = ['android', 'android', 'ios', 'ios', 'web'];
const LOCALES = ['en-US', 'en-GB', 'zh-CN'];

/** They have no password, device or address. */
export const accountsPart: DemoPart = {
  begin({ dice, ledger, players }) {
    const clients = new Map(players.map(({ id }) => [id, { platform: dice.pick(PLATFORMS), clientVersion: '1.0.0' }]));
    const visits: { visit: Visit; startedAt: Date }[] = [];
    const events: NewRow<'AccountEvent'>[] = [];
    return {
      play(visit) {
        const { accountId, at, player } = visit;
        const kind = at === player.joinedAt ? 'register' : 'signIn';
        if (kind === 'register') ledger.open(visit);
        events.push({ id: dice.id(), accountId, at, kind, details: clients.get(accountId) });
        visits.push({ visit, startedAt: at });
      },
      async store(tx) {
        const accounts = players.map(({ id, username, joinedAt, character }) => ({
          ...{ id, username, usernameKey: username, supportCode: dice.id(8).toUpperCase(), formerEmails: [] },
          ...{ demo: true, createdAt: joinedAt, selectedCharacterId: character?.id, starterKits: character ? 1 : 0 },
        }));
        const periods = visits.map(({ visit: { accountId, at }, startedAt }) => ({
          accountId,
          startedAt,
          endedAt: at,
        }));
        const lastSeen = new Map(periods.map(({ accountId, endedAt }) => [accountId, endedAt]));
        const presences = [...lastSeen].map(([accountId, at]) => ({
          ...{ accountId, lastSeenAt: at, activeUntil: addTime(at, 5 * MINUTE), connectedUntil: at },
          ...{ ...clients.get(accountId), locale: dice.pick(LOCALES) },
        }));
        await insertRows(tx, 'Account', accounts);
        await insertRows(tx, 'Presence', presences);
        await insertRows(tx, 'ActivePeriod', periods);
        await insertRows(tx, 'AccountEvent', events);
      },
    };
  },
};
