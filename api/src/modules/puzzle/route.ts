import { publishedTable } from '../../features/publishing/delivery';
import type { Route } from '../../routing';

/** The same bytes as `/content/tables/levels`. */
export const levelListRoute: Route = {
  method: 'GET',
  path: '/api/v1/wechat-game/levels',
  access: 'published',
  answer: (context) => publishedTable(context, 'levels'),
};
