import { createContext, use } from 'react';
import { useCatalog } from '../fields';

export interface Viewer {
  id: string;
  username: string;
  roleName: string;
  permissions: string[];
  totpEnabled: boolean;
  totpRequired: boolean;
  recoveryCodesLeft: number;
  /** Reads the viewer, and the schema with what they may use, again. It never fails. */
  reload: () => Promise<void>;
}

export const ViewerContext = createContext<Viewer | null>(null);

export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error('Only a signed-in page has a viewer.');
  return viewer;
}

/** No permission means anyone who is signed in. */
export function useCan() {
  const { permissions } = useViewer();
  return (permission?: string) => !permission || permissions.includes(permission);
}

/** Whether the viewer gets a page or a slot. */
export function useIsOffered() {
  const can = useCan();
  const { describe } = useCatalog();
  return ({ permission, needs }: { permission?: string; needs?: string }) =>
    can(permission) && (!needs || describe('query', needs) !== undefined);
}
