import type { Feature } from '../../../hooks/feature';
import { PlayerEventsResolver } from './game.resolver';

export { PlayerConnection } from './player-connection';
export { PlayerConnections } from './player-connections';

export const connections: Feature = { gameResolvers: [PlayerEventsResolver] };
