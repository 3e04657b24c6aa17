import { useCallback, useState } from 'react';
import type { Schema } from '../../../src/index';
import { Sheet } from '../../parts/basics';
import { Amount, BriefGoods, Goods, Icon } from '../../parts/goods';
import { game, reload, useWorld } from '../../state/game';
import { nameOf } from '../../state/lookup';
import type { Reward } from '../../state/results';
import { useAction } from '../../state/use-action';
import { useLoaded } from '../../state/use-loaded';
import { formatPercent } from '../../text';
import { t } from './text';

/** A chest that the player holds is opened before one is bought. Null when there is no way to open it. */
function usePayment({ itemId, currencyId, price }: Schema.Chest) {
  const { character } = useWorld();
  if (itemId && character?.bag.some((cell) => cell.itemId === itemId)) {
    return { label: <BriefGoods reward={{ currencies: [], items: [{ itemId, quantity: 1 }] }} /> };
  }
  if (!currencyId || price === null) return null;
  return { expectedPrice: price, label: <Amount currencyId={currencyId} amount={price} /> };
}

function ChestSheet({ chest, onClose }: { chest: Schema.Chest; onClose: () => void }) {
  const { character } = useWorld();
  const [act, isBusy] = useAction();
  const [won, setWon] = useState<{ reward: Reward; mailed: boolean; guaranteedWithin: number | null; key: number }>();
  const odds = useLoaded(useCallback(() => game.chests.odds({ chestId: chest.id }), [chest.id]));
  const payment = usePayment(chest);
  const within = (won ?? odds)?.guaranteedWithin;

  async function open() {
    const order = { chestId: chest.id, expectedPrice: payment?.expectedPrice, characterId: character?.id };
    setWon({ ...(await game.chests.open(order)), key: Date.now() });
    await reload.wallet();
  }

  return (
    <Sheet title={nameOf(chest) ?? chest.id} onClose={onClose}>
      {won && (
        <section key={won.key} className="card result pop" role="alert">
          <h3>{t('youGot')}</h3>
          <Goods reward={won.reward} />
          {won.mailed && <p className="muted">{t('mailed')}</p>}
        </section>
      )}
      <ul className="card lines" aria-label={t('odds')}>
        {odds?.prizes.map(({ index, tag, rare, reward, overallChance }) => (
          <li key={index} className="row">
            <BriefGoods reward={reward} />
            {tag}
            {rare && <span className="tag">{t('rare')}</span>}
            <span className="grow" />
            {formatPercent(overallChance)}
          </li>
        ))}
      </ul>
      {within && <p className="muted">{within === 1 ? t('rareNext') : t('guaranteed', within)}</p>}
      <button className="button" disabled={!payment} aria-busy={isBusy} onClick={() => act(open)}>
        {t(won ? 'openAgain' : 'open')}
        {payment?.label}
      </button>
    </Sheet>
  );
}

function ChestRow({ chest, onChoose }: { chest: Schema.Chest; onChoose: () => void }) {
  const name = nameOf(chest) ?? chest.id;
  return (
    <button className="card row chest" onClick={onChoose}>
      <Icon name={name} iconUrl={chest.iconUrl} isDecoration />
      <b className="grow">{name}</b>
      {usePayment(chest)?.label}
    </button>
  );
}

export function Chests() {
  const [chosenId, choose] = useState<string>();
  // One with neither a price nor an item is opened by a studio's rules.
  const chests = useWorld().tables.chests?.filter(({ price, itemId }) => price !== null || itemId) ?? [];
  const chosen = chests.find(({ id }) => id === chosenId);
  if (chests.length === 0) return null;
  return (
    <>
      <h2>{t('chests')}</h2>
      {chests.map((chest) => (
        <ChestRow key={chest.id} chest={chest} onChoose={() => choose(chest.id)} />
      ))}
      {chosen && <ChestSheet chest={chosen} onClose={() => choose(undefined)} />}
    </>
  );
}
