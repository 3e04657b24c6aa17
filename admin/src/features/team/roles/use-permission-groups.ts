import { useQuery } from '@apollo/client/react';
import { graphql } from '../../../generated';

const PermissionGroupsQuery = graphql(`
  query PermissionGroups {
    permissionGroups {
      en
      zh
      permissions {
        id
        en
        zh
      }
    }
  }
`);

export function usePermissionGroups() {
  const { data, previousData, error, refetch } = useQuery(PermissionGroupsQuery);
  return { groups: (data ?? previousData)?.permissionGroups, error, refetch };
}
