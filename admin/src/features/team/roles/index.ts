import { tablePanel, type ConsoleFeature } from '../../../console';
import { PermissionGrid } from './permission-grid';
import { PermissionList } from './permission-list';

const RoleMembers = tablePanel({ query: 'staffMembers', by: 'roleId', when: (role) => role.staffCount });

export default {
  widgets: {
    permissions: { Cell: PermissionList, Input: PermissionGrid, wholeList: true },
  },
  slots: [{ type: 'Role', place: 'detail', component: RoleMembers }],
} satisfies ConsoleFeature;
