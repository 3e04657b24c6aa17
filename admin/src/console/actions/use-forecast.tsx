import { useCatalog, type Row } from '../../fields';
import { Skeleton, useDebounced } from '../../ui';
import { Loading } from '../loading';
import { namesIn, resolveShown } from '../panels/declaration';
import { ShownFacts } from '../panels/shown-facts';
import { useAnswer } from '../panels/use-answer';
import type { Forecast } from './declaration';

/** `ready` is false while what is shown is not the answer to `variables`. */
export function useForecast(declared: Forecast | undefined, variables: Row | undefined) {
  const { sourceOf } = useCatalog();
  const source = declared && sourceOf(declared.query);
  const typed = variables && JSON.stringify(variables);
  const settled = useDebounced(typed);
  const shown = resolveShown(declared?.facts ?? [], source?.fields ?? []);
  const asked = settled === undefined ? undefined : (JSON.parse(settled) as Row);
  const { answer, stale, error, refetch } = useAnswer(source, namesIn(shown), asked);
  if (!source || !variables) return { ready: true, view: null };

  const ready = typed === settled && !stale && !error;
  if (error) return { ready, view: <Loading error={error} onRetry={refetch} /> };
  if (answer === undefined) return { ready, view: <Skeleton rows={2} /> };
  const view = answer && (
    <div
      role="status"
      aria-busy={!ready}
      className="space-y-2 rounded-lg border bg-subtle p-3 empty:hidden aria-busy:grayscale"
    >
      {declared.View ? <declared.View answer={answer} /> : <ShownFacts shown={shown} row={answer} />}
    </div>
  );
  return { ready, view };
}
