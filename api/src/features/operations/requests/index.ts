import type { Feature } from '../../../hooks/feature';
import { RequestResolver } from './admin.resolver';

export const requests: Feature = { adminResolvers: [RequestResolver] };
