import { lazy } from 'react';
import { EVERY_COLLECTION, type ConsoleFeature } from '../../../console';
import { DesignButton } from './pages/design-button';
import { declarationPath, DECLARATIONS, DECLARE, TABLES_PATH } from './paths';

export { DECLARE, DesignButton };
export const AddFieldDialog = lazy(() => import('./from-sheet/add-field-dialog'));
export const NewTables = lazy(() => import('./from-sheet/new-tables'));

const [permission, icon] = ['content.read', 'table-2'];

export default {
  pages: [
    {
      path: TABLES_PATH,
      component: lazy(() => import('./pages/tables-page')),
      permission,
      menu: { label: { en: 'Tables', zh: '表结构' }, icon, order: 25 },
    },
    { path: `${TABLES_PATH}/:name`, component: lazy(() => import('./pages/declaration-page')), permission },
  ],
  slots: [{ type: EVERY_COLLECTION, place: 'listActions', permission: DECLARE, component: DesignButton }],
  changeViews: {
    [DECLARATIONS]: {
      label: { en: 'Table designs', zh: '表结构' },
      icon,
      pathOf: (name) => declarationPath({ name }),
      Diff: lazy(() => import('./diff/declaration-diff')),
    },
  },
} satisfies ConsoleFeature;
