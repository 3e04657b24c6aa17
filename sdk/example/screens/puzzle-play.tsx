import type { Schema } from '../../src/index';
import { Timer } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Amount } from '../parts/goods';
import { game, reload, useWorld } from '../state/game';
import { settings } from '../state/lookup';
import { hashOf, replaceRoute } from '../state/route';
import { useAction } from '../state/use-action';
import { formatSeconds, t } from '../text';
import { Hints } from './puzzle-hints';

/** Stands still while the page is hidden. */
function useStopwatch(isRunning: boolean): number {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    if (!isRunning) return;
    const timer = window.setInterval(() => setSeconds((before) => before + (document.hidden ? 0 : 1)), 1000);
    return () => clearInterval(timer);
  }, [isRunning]);
  return seconds;
}

function Slots({ text, length }: { text: string; length: number }) {
  const letters = Array.from(text);
  return Array.from({ length: Math.max(length, letters.length) }, (_, at) => (
    <span key={at} aria-hidden data-next={at === letters.length}>
      {letters[at]}
    </span>
  ));
}

export function LevelPlay({ level, next, picture }: { level: Schema.Level; next?: Schema.Level; picture: ReactNode }) {
  const { save } = useWorld();
  const [act, isBusy] = useAction();
  const [answer, setAnswer] = useState('');
  const [wasWrong, setWrong] = useState(false);
  const [win, setWin] = useState<{ reward: number; seconds: number; best: number }>();
  const seconds = useStopwatch(!win);
  const { puzzleTimeLimitSeconds: limit = 60, livesCurrencyId = '' } = settings() ?? {};
  const left = Math.max(0, limit - seconds);

  async function submit() {
    const { correct, reward } = await game.puzzle.submitAnswer({ levelId: level.id, answer });
    setWrong(!correct);
    if (!correct) {
      setAnswer('');
      return;
    }
    const [took, times] = [Math.max(1, seconds), save?.data.bestSeconds];
    const best = Math.min(took, times?.[level.id] ?? took);
    save?.update({ bestSeconds: { ...times, [level.id]: best } });
    // The current level is about to move on, and this one should stay on screen.
    replaceRoute('puzzle', level.id);
    await Promise.all([reload.puzzle(), reload.wallet()]);
    setWin({ reward, seconds: took, best });
  }

  return (
    <>
      {picture}
      <div className="row timer" data-low={left <= 10}>
        <Timer />
        <progress className="grow" aria-label={t('timeLeft')} value={left} max={limit} />
        <span role="timer">{formatSeconds(left)}</span>
      </div>
      {win ? (
        <>
          <div className="slots won" role="img" aria-label={answer}>
            <Slots text={answer.trim()} length={0} />
          </div>
          <section className="card result pop" role="alert">
            <h3>{t('right')}</h3>
            <p className="muted">
              {t('took', win.seconds)}
              {win.best < win.seconds && ` · ${t('best', win.best)}`}
            </p>
            {win.reward > 0 && <Amount currencyId={livesCurrencyId} amount={win.reward} isGain />}
          </section>
          <a className="button" href={hashOf('puzzle', next?.id)} ref={(link) => link?.focus()}>
            {t(next ? 'next' : 'continue')}
          </a>
        </>
      ) : (
        <>
          <form
            className="stack"
            onSubmit={(event) => {
              event.preventDefault();
              if (answer.trim()) act(submit);
              else event.currentTarget.querySelector('input')?.focus();
            }}
          >
            <div className={wasWrong ? 'slots shake' : 'slots'}>
              <Slots text={answer} length={level.answerLength} />
              <input
                aria-label={t('answer', level.answerLength)}
                {...{ autoCapitalize: 'none', autoComplete: 'off', autoCorrect: 'off', spellCheck: false }}
                enterKeyHint="go"
                maxLength={100}
                value={answer}
                onChange={({ target }) => {
                  setAnswer(target.value);
                  setWrong(false);
                }}
              />
            </div>
            <p className="feedback" aria-live="polite" data-wrong={wasWrong}>
              {t(wasWrong ? 'wrong' : left > 0 ? 'prompt' : 'timeUp')}
            </p>
            <button className="button" aria-busy={isBusy}>
              {t('check')}
            </button>
          </form>
          <Hints level={level} />
        </>
      )}
    </>
  );
}
