import { Suspense, useDeferredValue } from 'react';
import { Navigate, useLocation, useRoutes } from 'react-router';
import { NotFound, SourcePage, useFeatures, useIsOffered } from '../console';
import { useCatalog } from '../fields';
import { Skeleton } from '../ui';

/** Of two routes for one path the first wins, so a feature's page replaces a generated one. */
export function Pages() {
  const isOffered = useIsOffered();
  const { collections, resources } = useCatalog();
  const handMade = useFeatures().flatMap((feature) => feature.pages ?? []);
  // The last page stays up while the next one's code is downloaded.
  const location = useLocation();
  const earlier = useDeferredValue(location);
  const routes = [
    ...handMade.filter(isOffered).map(({ path, component: Component }) => ({ path, element: <Component /> })),
    ...[...collections, ...resources].map((source) => ({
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
      {page}
    </Suspense>
  );
}
