import { Suspense, useDeferredValue, useState } from 'react';
import { Navigate, useLocation, useRoutes } from 'react-router';
import { hasUnsavedEdits, NotFound, SourcePage, useFeatures, useIsOffered } from '../console';
import { useCatalog, type Source } from '../fields';
import { Alert, Skeleton } from '../ui';
import { useAppText } from './messages';

/** The table of the open page, once it has left the schema while its form holds unsaved input. */
function useLostTable(pathname: string): Source | undefined {
  const { collections } = useCatalog();
  const [last, setLast] = useState<{ pathname: string; source: Source }>();
  const source = collections.find(({ path }) => `${pathname}/`.startsWith(`${path}/`));
  if (source && (last?.source !== source || last.pathname !== pathname)) setLast({ pathname, source });
  return !source && last?.pathname === pathname && hasUnsavedEdits() ? last.source : undefined;
}

/** Of two routes for one path the first wins, so a feature's page replaces a generated one. */
export function Pages() {
  const t = useAppText();
  const isOffered = useIsOffered();
  const { collections, resources } = useCatalog();
  const handMade = useFeatures().flatMap((feature) => feature.pages ?? []);
  // The last page stays up while the next one's code is downloaded.
  const location = useLocation();
  const earlier = useDeferredValue(location);
  const lost = useLostTable(location.pathname);
  const routes = [
    ...handMade.filter(isOffered).map(({ path, component: Component }) => ({ path, element: <Component /> })),
    ...[...collections, ...resources, ...(lost ? [lost] : [])].map((source) => ({
      path: `${source.path}/:id?`,
      element: <SourcePage key={source.path} source={source} />,
    })),
    { path: '/setup', element: <Navigate to="/" replace /> },
    { path: '*', element: <NotFound /> },
  ];
  const page = useRoutes(routes, earlier.pathname === location.pathname ? location : earlier);
  return (
    <Suspense
      fallback={
        <div className="p-6">
          <Skeleton />
        </div>
      }
    >
      {lost && (
        <div className="mx-auto max-w-5xl px-4 pt-6 sm:px-8">
          <Alert tone="warning">{t('tableLost')}</Alert>
        </div>
      )}
      {page}
    </Suspense>
  );
}
