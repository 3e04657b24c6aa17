import type { Schema } from '../../src/index';
import { ChevronDown, Lock, Puzzle, Share2, Trophy } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Notice, Sheet } from '../parts/basics';
import { game, useWorld } from '../state/game';
import { hashOf, route } from '../state/route';
import { toast } from '../state/toast';
import { t } from '../text';
import { LevelPlay } from './puzzle-play';

async function share({ id }: Schema.Level): Promise<void> {
  const url = location.origin + location.pathname + hashOf('puzzle', id);
  try {
    if (typeof navigator.share === 'function') await navigator.share({ text: t('shareText'), url });
    else await navigator.clipboard.writeText(url).then(() => toast(t('copied')));
  } catch (error) {
    // Neither works on plain http, which is how a phone reaches a laptop.
    if (!(error instanceof DOMException && error.name === 'AbortError')) prompt(t('share'), url);
  }
}

function LevelPicker({ openCount, onClose }: { openCount: number; onClose: () => void }) {
  const { tables, puzzle } = useWorld();
  return (
    <Sheet title={t('levels')} onClose={onClose}>
      <div className="levels">
        {tables.levels?.map(({ id, level }, at) => {
          const isCleared = puzzle?.completedLevelIds.includes(id);
          if (at >= openCount) return <span key={id}>{level}</span>;
          const label = isCleared ? `${t('level', level)}, ${t('cleared')}` : t('level', level);
          return (
            <a key={id} href={hashOf('puzzle', id)} aria-label={label} data-cleared={isCleared} onClick={onClose}>
              {level}
            </a>
          );
        })}
      </div>
    </Sheet>
  );
}

export function PuzzleScreen() {
  const { tables, puzzle } = useWorld();
  const { id } = route.useValue();
  const [isPicking, setPicking] = useState(false);
  const levels = tables.levels ?? [];
  const current = levels.find((level) => level.id === puzzle?.currentLevelId);
  const level = levels.find((candidate) => candidate.id === id) ?? current;
  const place = level ? levels.indexOf(level) : levels.length;
  const openCount = current ? levels.indexOf(current) + 1 : levels.length;
  const next = levels[place + 1];

  const nextPicture = next?.imageUrl;
  useEffect(() => {
    if (nextPicture) new Image().src = game.assetUrl(nextPicture);
  }, [nextPicture]);

  const picker = isPicking && <LevelPicker openCount={openCount} onClose={() => setPicking(false)} />;
  if (!level) {
    return (
      <Notice icon={levels.length > 0 ? Trophy : Puzzle} title={t(levels.length > 0 ? 'allDone' : 'noLevels')}>
        <p>{t('allDoneHelp')}</p>
        {levels.length > 0 && (
          <button className="button" onClick={() => setPicking(true)}>
            {t('replay')}
          </button>
        )}
        {picker}
      </Notice>
    );
  }

  const picture = <img className="picture" src={game.assetUrl(level.imageUrl)} alt={t('picture', level.level)} />;
  return (
    <>
      <div className="row">
        <h2 className="grow">
          <button className="title" aria-haspopup="dialog" onClick={() => setPicking(true)}>
            {t('level', level.level)}
            <ChevronDown />
          </button>
        </h2>
        <button className="round" aria-label={t('share')} onClick={() => void share(level)}>
          <Share2 />
        </button>
      </div>
      {current && place >= openCount ? (
        <>
          {picture}
          <p className="hint">
            <Lock />
            {t('locked')}
          </p>
          <a className="button" href={hashOf('puzzle')}>
            {t('toMine', current.level)}
          </a>
        </>
      ) : (
        <LevelPlay key={level.id} level={level} next={next} picture={picture} />
      )}
      {picker}
    </>
  );
}
