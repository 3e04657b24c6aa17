import { Heart, HeartCrack, Trophy } from 'lucide-react';
import { useState } from 'react';
import { Meter, Notice } from '../parts/basics';
import { Amount } from '../parts/goods';
import { game, reload, useWorld, world } from '../state/game';
import { settings } from '../state/lookup';
import { useAction } from '../state/use-action';
import type { Adventure, Battle } from '../state/results';
import { t } from '../text';

interface Props {
  adventure: Adventure;
  battle: Battle;
  onEnd: (battle: Battle) => void;
}

export function BattleScreen({ adventure, battle, onEnd }: Props) {
  const { tables } = useWorld();
  const [act, isBusy] = useAction();
  const [last, setLast] = useState<'hit' | 'miss'>();
  const { id: battleId, turn, hearts, question } = battle;
  const encounter = tables.encounters?.find(({ id }) => id === battle.encounterId);
  const allHearts = Math.max(hearts, encounter?.hearts ?? 0);

  async function answer(choice: number) {
    const { correct, battle: after } = await game.adventure.answerBattle({ battleId, turn, choice });
    setLast(correct ? 'hit' : 'miss');
    const goesOn = after.status === 'ACTIVE';
    world.set({ adventure: { ...adventure, health: after.health, battle: goesOn ? after : null } });
    if (goesOn) return;
    onEnd(after);
    await Promise.all([reload.adventure(), reload.wallet()]);
  }

  const escape = () => game.adventure.escapeBattle({ battleId }).then(reload.adventure);

  return (
    <>
      <div className="row">
        <h2 className="grow">{encounter?.name}</h2>
        <span className="hearts" role="img" aria-label={t('hearts', hearts, allHearts)}>
          {allHearts > 8
            ? `${hearts} / ${allHearts}`
            : Array.from({ length: allHearts }, (_, at) => <Heart key={at} data-full={at < hearts} />)}
        </span>
      </div>
      {encounter?.imageUrl && (
        <img
          key={turn}
          className={last === 'hit' ? 'picture enemy shake' : 'picture enemy'}
          src={game.assetUrl(encounter.imageUrl)}
          alt=""
        />
      )}
      <Meter kind="health" value={battle.health} max={Math.max(battle.health, adventure.maxHealth)} />
      <p className="feedback" aria-live="polite" data-wrong={last === 'miss'}>
        {last && t(last)}
      </p>
      <h3 aria-live="polite">{question?.prompt}</h3>
      <div className="options" aria-busy={isBusy}>
        {question?.options.map((option, choice) => (
          <button key={choice} onClick={() => act(() => answer(choice))}>
            {option}
          </button>
        ))}
      </div>
      <button className="link" onClick={() => act(escape)}>
        {t('escape')}
      </button>
    </>
  );
}

export function BattleResult({ battle, onClose }: { battle: Battle; onClose: () => void }) {
  const isWon = battle.status === 'WON';
  return (
    <Notice icon={isWon ? Trophy : HeartCrack} title={t(isWon ? 'WON' : 'LOST')}>
      {isWon ? (
        <Amount currencyId={settings()?.adventureCurrencyId ?? ''} amount={battle.reward} isGain />
      ) : (
        <p>{t('lostHelp')}</p>
      )}
      <button className="button" autoFocus onClick={onClose}>
        {t('continue')}
      </button>
    </Notice>
  );
}
