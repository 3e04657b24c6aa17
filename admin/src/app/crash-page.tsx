import { ErrorState } from '../ui';
import { useAppText } from './messages';

/** Most often a page's script went away with an upgrade of the server. */
export function CrashPage() {
  const t = useAppText();
  return (
    <main className="pt-[20vh]">
      <ErrorState error={{ message: t('crashed') }} onRetry={() => location.reload()} />
    </main>
  );
}
