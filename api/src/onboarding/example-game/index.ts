import type { Feature } from '../../hooks/feature';
import { ExampleGameResolver } from './admin.resolver';
import { servePages } from './pages';

export const exampleGame: Feature = {
  adminResolvers: [ExampleGameResolver],
  routes: [{ access: 'page', serve: servePages }],
};
