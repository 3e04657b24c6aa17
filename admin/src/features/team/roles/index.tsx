import { tablePanel, type ConsoleFeature } from '../../../console';
import { asText, useCatalog, useLocalize, type CellProps } from '../../../fields';
import { PermissionGrid } from './permission-grid';
import { PermissionList } from './permission-list';

const RoleMembers = tablePanel({ query: 'staffMembers', by: 'roleId', when: (role) => role.staffCount });
const StaffActivity = tablePanel({
  query: 'auditLogs',
  by: 'targetId',
  title: { en: 'Changes and sign-ins', zh: '变更与登录记录' },
});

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
