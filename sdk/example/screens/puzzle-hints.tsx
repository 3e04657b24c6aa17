import type { Schema } from '../../src/index';
import { Lightbulb } from 'lucide-react';
import { Amount } from '../parts/goods';
import { game, reload, useWorld } from '../state/game';
import { settings } from '../state/lookup';
import { useAction } from '../state/use-action';
import { t } from '../text';

export function Hints({ level }: { level: Schema.Level }) {
  const { puzzle } = useWorld();
  const [act, isBusy] = useAction();
  const { hintCost = 0, livesCurrencyId = '' } = settings() ?? {};
  const textOf = (hint: number) =>
    hint === 1 ? level.hint1 : puzzle?.unlockedHints.find((own) => own.levelId === level.id && own.hint === hint)?.text;

  async function unlock(hint: number) {
    await game.puzzle.unlockHint({ levelId: level.id, hint });
    await Promise.all([reload.puzzle(), reload.wallet()]);
  }

  return (
    <section className="hints" aria-label={t('hints')} aria-live="polite">
      {[1, 2, 3].map((hint) =>
        typeof textOf(hint) === 'string' ? (
          <p key={hint} className="hint">
            <Lightbulb />
            {textOf(hint)}
          </p>
        ) : (
          <button key={hint} className="button plain" aria-busy={isBusy} onClick={() => act(() => unlock(hint))}>
            {t('showHint', hint)}
            {hintCost > 0 && <Amount currencyId={livesCurrencyId} amount={hintCost} />}
          </button>
        ),
      )}
    </section>
  );
}
