import type { Feature } from '../../../hooks/feature';
import { GridResolver } from './admin.resolver';

/** Reading and editing many rows of a collection at once. */
export const grid: Feature = { adminResolvers: [GridResolver] };
