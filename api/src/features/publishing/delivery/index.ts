import type { Feature } from '../../../hooks/feature';
import { DeliveryResolver } from './game.resolver';

export const delivery: Feature = { gameResolvers: [DeliveryResolver] };
