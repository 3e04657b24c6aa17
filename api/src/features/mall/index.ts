import type { Feature } from '../feature';
import { MallPrice } from './mall-price';

export const mall: Feature = { collections: [MallPrice] };
