import type { Feature } from '../../../hooks/feature';
import { DeliveryResolver } from './game.resolver';
import { liveContentRoute } from './live-content';
import { snapshotRoute, tableRoute } from './routes';

export { publishedTable } from './routes';

export const delivery: Feature = {
  gameResolvers: [DeliveryResolver],
  routes: [snapshotRoute, tableRoute, liveContentRoute],
};
