import { SECOND } from '../../../core/clock';
import type { Feature } from '../../../hooks/feature';
import { PlayerEventsResolver } from './game.resolver';
import { RENEWAL_INTERVAL } from './player-connections';

export { Audience } from './audience';
export { PlayerConnection } from './player-connection';
export { PlayerConnections } from './player-connections';

export const connections: Feature = {
  gameResolvers: [PlayerEventsResolver],
  background: [
    { name: 'connections', every: RENEWAL_INTERVAL, run: async ({ connections }) => connections?.renew() },
    {
      name: 'what connected players are served',
      every: SECOND,
      run: async ({ connections }) => connections?.tellOfReleases(),
    },
  ],
};
