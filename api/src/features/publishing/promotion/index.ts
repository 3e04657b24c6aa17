import type { Feature } from '../../../hooks/feature';
import { promotionRoutes } from './routes';

export type { PromotionReport } from './report';

/** One installation's live release, merged into the draft of another. */
export const promotion: Feature = { routes: promotionRoutes };
