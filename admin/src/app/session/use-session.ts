import { useReactiveVar } from '@apollo/client/react';
import { useCallback, useEffect, useState } from 'react';
import { errorDetails, readCatalog, type Viewer } from '../../console';
import { sameValue, type Catalog } from '../../fields';
import { graphql } from '../../generated';
import { setInstallation } from '../../ui';
import { accessChanges, client } from '../client';
import { useSchemaWatch } from './use-schema-watch';

const SessionQuery = graphql(`
  query Session {
    viewer {
      id
      username
      roleName
      permissions
      totpEnabled
      totpRequired
      recoveryCodesLeft
    }
    installation {
      name
      color
    }
    schemaSdl
    schemaHash
  }
`);
const InstallationQuery = graphql(`
  query Installation {
    installation {
      needsSetup
      name
      color
    }
  }
`);

type Session =
  | { state: 'loading'; error?: unknown }
  | { state: 'needsSetup' | 'signedOut' }
  | { state: 'signedIn'; viewer: Omit<Viewer, 'reload'>; catalog: Catalog; schemaHash: string };

async function loadSession(): Promise<Session> {
  try {
    const { data } = await client.query({ query: SessionQuery });
    if (data) {
      const { viewer, schemaSdl, schemaHash } = data;
      setInstallation(data.installation);
      return { state: 'signedIn', viewer, schemaHash, catalog: readCatalog(schemaSdl, viewer.permissions) };
    }
  } catch (error) {
    if (errorDetails(error).code !== 'UNAUTHENTICATED') throw error;
  }
  const { data } = await client.query({ query: InstallationQuery });
  if (data) setInstallation(data.installation);
  return { state: data?.installation.needsSetup ? 'needsSetup' : 'signedOut' };
}

const isSame = (a: Session, b: Session) =>
  'viewer' in a && 'viewer' in b && sameValue(a.viewer, b.viewer) && a.schemaHash === b.schemaHash;

export function useSession() {
  const [session, setSession] = useState<Session>({ state: 'loading' });
  /** A failure is the caller's to show, so that it cannot take down a page that holds input. */
  const reload = useCallback(() => loadSession().then(setSession), []);
  useEffect(() => {
    reload().catch((error: unknown) => setSession({ state: 'loading', error }));
  }, [reload]);

  /** For a page in use: the session stays as it is unless the viewer is still signed in, and they or the schema changed. */
  const refresh = useCallback(
    () =>
      loadSession().then(
        (next) => setSession((current) => (next.state === 'signedIn' && !isSame(current, next) ? next : current)),
        () => undefined,
      ),
    [],
  );
  const changes = useReactiveVar(accessChanges);
  useEffect(() => {
    if (changes > 0) void refresh();
  }, [changes, refresh]);
  const seesTables = session.state === 'signedIn' && session.viewer.permissions.includes('content.read');
  useSchemaWatch(seesTables ? session.schemaHash : undefined, refresh);
  return { session, reload, refresh };
}
