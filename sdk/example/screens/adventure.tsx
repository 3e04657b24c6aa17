import { Check } from 'lucide-react';
import { useState } from 'react';
import { Meter } from '../parts/basics';
import { Amount } from '../parts/goods';
import { game, reload, useWorld, world } from '../state/game';
import { settings } from '../state/lookup';
import { route } from '../state/route';
import { toast } from '../state/toast';
import { useAction } from '../state/use-action';
import type { Battle } from '../state/results';
import { t } from '../text';
import { BattleResult, BattleScreen } from './battle';
import { ChapterCard, ChapterQuiz } from './chapter';

export function AdventureScreen() {
  const { tables, adventure } = useWorld();
  const { id } = route.useValue();
  const [act, isBusy] = useAction();
  const [ended, setEnded] = useState<Battle>();
  if (!adventure) return null;
  const { battle, health, maxHealth, experience, experienceToNext } = adventure;

  if (ended) return <BattleResult battle={ended} onClose={() => setEnded(undefined)} />;
  if (battle) return <BattleScreen adventure={adventure} battle={battle} onEnd={setEnded} />;
  const studied = tables.chapters?.find((chapter) => chapter.id === id && adventure.enrolledChapterIds.includes(id));
  if (studied) return <ChapterQuiz key={JSON.stringify(studied.questions)} chapter={studied} />;

  const rest = async () => world.set({ adventure: await game.adventure.rest() });

  async function fight(encounterId: string) {
    if (health === 0) toast(t('restFirst'));
    else await game.adventure.startBattle({ encounterId }).then(reload.adventure);
  }

  return (
    <>
      <section className="card stack">
        <h2>{t('rank', adventure.level)}</h2>
        <Meter kind="health" value={health} max={maxHealth} />
        {experienceToNext !== null && <Meter kind="experience" value={experience} max={experienceToNext} />}
        {health < maxHealth && (
          <button className="button" aria-busy={isBusy} onClick={() => act(rest)}>
            {t('rest')}
          </button>
        )}
      </section>

      <h2>{t('battles')}</h2>
      <div className="tiles">
        {tables.encounters?.map((encounter) => {
          const isDefeated = adventure.defeatedEncounterIds.includes(encounter.id);
          return (
            <button
              key={encounter.id}
              className="card encounter"
              aria-label={isDefeated ? undefined : t('fight', encounter.name)}
              disabled={isDefeated}
              onClick={() => act(() => fight(encounter.id))}
            >
              {encounter.imageUrl && <img src={game.assetUrl(encounter.imageUrl)} alt="" />}
              <b>{encounter.name}</b>
              {isDefeated ? (
                <span className="done">
                  <Check />
                  {t('defeated')}
                </span>
              ) : (
                <Amount currencyId={settings()?.adventureCurrencyId ?? ''} amount={encounter.rewardCoins} isGain />
              )}
            </button>
          );
        })}
      </div>

      <h2>{t('chapters')}</h2>
      {tables.chapters?.map((chapter) => (
        <ChapterCard key={chapter.id} chapter={chapter} adventure={adventure} />
      ))}
    </>
  );
}
