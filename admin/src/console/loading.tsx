import { ErrorState, Skeleton } from '../ui';
import { useErrorMessage } from './errors';

/** What stands in for a query's data: its error, or else a skeleton. */
export function Loading({ error, onRetry }: { error?: unknown; onRetry: () => unknown }) {
  const messageOf = useErrorMessage();
  return error ? <ErrorState error={{ message: messageOf(error) }} onRetry={() => onRetry()} /> : <Skeleton rows={7} />;
}
