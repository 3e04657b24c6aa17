import type { Feature } from '../feature';
import { ReleaseResolver } from './admin.resolver';

export const releases: Feature = { adminResolvers: [ReleaseResolver] };
