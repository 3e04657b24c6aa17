import type { Feature } from '../feature';
import { SetupResolver } from './admin.resolver';

export const setup: Feature = { adminResolvers: [SetupResolver] };
