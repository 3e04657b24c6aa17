import type { Schema } from '../../src/index';
import { ArrowLeft, Check, GraduationCap } from 'lucide-react';
import { useState } from 'react';
import { Choice, Notice } from '../parts/basics';
import { Amount } from '../parts/goods';
import { game, reload, world } from '../state/game';
import { settings } from '../state/lookup';
import { hashOf } from '../state/route';
import { useAction } from '../state/use-action';
import type { Adventure } from '../state/results';
import { t } from '../text';

export function ChapterCard({ chapter, adventure }: { chapter: Schema.Chapter; adventure: Adventure }) {
  const [act, isBusy] = useAction();
  const { id, title, description, price, rewardExperience } = chapter;

  async function enrol() {
    world.set({ adventure: await game.adventure.enrollChapter({ chapterId: id }) });
    location.hash = hashOf('adventure', id);
    await reload.wallet();
  }

  return (
    <article className="card row" aria-label={title}>
      <div className="grow">
        <h3>{title}</h3>
        <p className="muted">{description}</p>
        <p className="muted">{t('gives', rewardExperience)}</p>
      </div>
      {adventure.completedChapterIds.includes(id) ? (
        <span className="done">
          <Check />
          {t('completed')}
        </span>
      ) : adventure.enrolledChapterIds.includes(id) ? (
        <a className="button small" href={hashOf('adventure', id)}>
          {t('study')}
        </a>
      ) : (
        <button className="button small plain" aria-busy={isBusy} onClick={() => act(enrol)}>
          {t('enrol')}
          <Amount currencyId={settings()?.adventureCurrencyId ?? ''} amount={price} />
        </button>
      )}
    </article>
  );
}

export function ChapterQuiz({ chapter }: { chapter: Schema.Chapter }) {
  const [act, isBusy] = useAction();
  const [answers, setAnswers] = useState(() => chapter.questions.map(() => -1));
  const [passed, setPassed] = useState<boolean>();
  // A chapter gives its experience once.
  const [isRepeat] = useState(() => world.get().adventure?.completedChapterIds.includes(chapter.id));

  async function handIn() {
    const result = await game.adventure.completeChapter({ chapterId: chapter.id, answers });
    world.set({ adventure: result.adventure });
    setPassed(result.passed);
  }

  if (passed) {
    return (
      <Notice icon={GraduationCap} title={t('passed')}>
        {!isRepeat && <p>{t('gives', chapter.rewardExperience)}</p>}
        <a className="button" href={hashOf('adventure')}>
          {t('continue')}
        </a>
      </Notice>
    );
  }
  return (
    <>
      <div className="row">
        <a className="round" aria-label={t('back')} href={hashOf('adventure')}>
          <ArrowLeft />
        </a>
        <h2>{chapter.title}</h2>
      </div>
      {chapter.questions.map(({ prompt, options }, at) => (
        <Choice
          key={at}
          legend={`${at + 1}. ${prompt}`}
          className="options"
          options={[...options.entries()]}
          value={answers[at]}
          onChange={(choice) => {
            setAnswers(answers.with(at, choice));
            setPassed(undefined);
          }}
        />
      ))}
      <p className="feedback" aria-live="polite" data-wrong>
        {passed === false && t('failed')}
      </p>
      <button className="button" disabled={answers.includes(-1)} aria-busy={isBusy} onClick={() => act(handIn)}>
        {t('handIn')}
      </button>
    </>
  );
}
