import { announceGain, Icon } from '../parts/goods';
import { game, reload, useWorld } from '../state/game';
import { itemOf } from '../state/lookup';
import { useAction } from '../state/use-action';
import type { BagCell } from '../state/results';
import { t } from '../text';

export function Bag() {
  const { tables, character } = useWorld();
  const [act, isBusy] = useAction();
  if (!character?.bag.length) return null;

  const consume = async ({ slot, itemId }: BagCell) => {
    announceGain((await game.characters.useItem({ characterId: character.id, slot, itemId })).received);
    await reload.wallet();
  };

  return (
    <>
      <h2>{t('bag')}</h2>
      <ul className="card bag">
        {character.bag.map((cell) => (
          <li key={cell.slot} className="row">
            <Icon {...itemOf(cell.itemId)} isDecoration />
            <span className="grow">
              {itemOf(cell.itemId).name} × {cell.quantity}
            </span>
            {tables.items?.some(({ id, useReward }) => id === cell.itemId && useReward) && (
              <button className="button small plain" aria-busy={isBusy} onClick={() => act(() => consume(cell))}>
                {t('use')}
              </button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
