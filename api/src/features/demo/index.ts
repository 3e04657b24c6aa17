import type { Feature } from '../feature';
import { DemoResolver } from './admin.resolver';

export { installDemo } from './install-demo';

export const demo: Feature = { adminResolvers: [DemoResolver] };
