import type { Feature } from '../../hooks/feature';
import { SetupResolver } from './admin.resolver';

export const setup: Feature = { adminResolvers: [SetupResolver] };
