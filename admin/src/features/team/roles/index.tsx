import type { ConsoleFeature } from '../../../console';
import { asText, useCatalog, useLocalize, type CellProps } from '../../../fields';
import { RoleMembers, StaffActivity } from './panels';
import { PermissionGrid } from './permission-grid';
import { PermissionList } from './permission-list';

function ActionName({ value }: CellProps) {
  const localize = useLocalize();
  const { labelOfMutation } = useCatalog();
  return <span title={asText(value)}>{localize(labelOfMutation(asText(value)))}</span>;
}

export default {
  widgets: {
    permissions: { Cell: PermissionList, Input: PermissionGrid, wholeList: true },
    actionName: { Cell: ActionName },
  },
  slots: [
    { type: 'Role', place: 'detail', component: RoleMembers },
    { type: 'Staff', place: 'detail', permission: 'audit.read', component: StaffActivity },
  ],
} satisfies ConsoleFeature;
