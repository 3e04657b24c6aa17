import type { Feature } from '../../hooks/feature';
import { ExampleGameResolver } from './admin.resolver';

export { isExampleGameOn } from './is-on';

export const exampleGame: Feature = { adminResolvers: [ExampleGameResolver] };
