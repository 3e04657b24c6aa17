import { useCallback, useEffect, useState } from 'react';
import { errorDetails, readCatalog, type Viewer } from '../../console';
import type { Catalog } from '../../fields';
import { graphql } from '../../generated';
import { client } from '../client';

const SessionQuery = graphql(`
  query Session {
    viewer {
      id
      username
      roleName
      permissions
    }
    schemaSdl
  }
`);
const InstallationQuery = graphql(`
  query Installation {
    installation {
      needsSetup
    }
  }
`);

type Session =
  | { state: 'loading'; error?: unknown }
  | { state: 'needsSetup' | 'signedOut' }
  | { state: 'signedIn'; viewer: Viewer; catalog: Catalog };

async function loadSession(): Promise<Session> {
  try {
    const { data } = await client.query({ query: SessionQuery });
    if (data)
      return { state: 'signedIn', viewer: data.viewer, catalog: readCatalog(data.schemaSdl, data.viewer.permissions) };
  } catch (error) {
    if (errorDetails(error).code !== 'UNAUTHENTICATED') throw error;
  }
  const { data } = await client.query({ query: InstallationQuery });
  return { state: data?.installation.needsSetup ? 'needsSetup' : 'signedOut' };
}

export function useSession() {
  const [session, setSession] = useState<Session>({ state: 'loading' });
  /** A failure is the caller's to show, so that it cannot take down a page that holds input. */
  const reload = useCallback(() => loadSession().then(setSession), []);
  useEffect(() => {
    reload().catch((error: unknown) => setSession({ state: 'loading', error }));
  }, [reload]);
  return { session, reload };
}
