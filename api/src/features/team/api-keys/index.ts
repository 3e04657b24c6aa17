import type { Feature } from '../../../hooks/feature';
import { ApiKeyResolver } from './admin.resolver';

export { authenticateAdmin } from './authenticate';

export const apiKeys: Feature = { adminResolvers: [ApiKeyResolver] };
