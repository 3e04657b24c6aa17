import type { Feature } from '../feature';
import { Item } from './item';

export { Item };

export const bag: Feature = { collections: [Item] };
