import type { Feature } from '../../../hooks/feature';
import { PlayerSnapshotResolver } from './game.resolver';

export { partOf, PlayerSnapshot, readPlayerSnapshot } from './player-snapshot';

export const snapshot: Feature = { gameResolvers: [PlayerSnapshotResolver] };
