import type { Feature } from '../../hooks/feature';
import { DemoResolver } from './admin.resolver';

export { installDemo } from './install-demo';

export const demo: Feature = { adminResolvers: [DemoResolver] };
