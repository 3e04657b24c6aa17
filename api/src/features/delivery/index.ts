import type { Feature } from '../feature';
import { DeliveryResolver } from './game.resolver';

export const delivery: Feature = { gameResolvers: [DeliveryResolver] };
