import { Package } from 'lucide-react';
import { game } from '../state/game';
import { currencyOf, itemOf, type Named } from '../state/lookup';
import { toast } from '../state/toast';
import type { Balance, Reward } from '../state/results';
import { formatNumber, t } from '../text';

export function Icon({ name, iconUrl, isDecoration }: Named & { isDecoration?: boolean }) {
  if (iconUrl) return <img className="icon" src={game.assetUrl(iconUrl)} alt={isDecoration ? '' : name} title={name} />;
  return isDecoration ? <Package className="icon" /> : <span>{name}</span>;
}

export function Amount({ currencyId, amount, isGain }: Pick<Balance, 'currencyId' | 'amount'> & { isGain?: boolean }) {
  return (
    <span className="amount">
      <Icon {...currencyOf(currencyId)} />
      {isGain && '+'}
      {formatNumber(amount)}
    </span>
  );
}

export const goodsIn = ({ currencies, items }: Reward) => [
  ...currencies.map(({ currencyId, amount }) => ({ ...currencyOf(currencyId), count: amount })),
  ...items.map(({ itemId, quantity }) => ({ ...itemOf(itemId), count: quantity })),
];

export function Goods({ reward }: { reward: Reward }) {
  return (
    <ul className="chips">
      {goodsIn(reward).map((good, at) => (
        <li key={at} className="chip">
          <Icon {...good} isDecoration />
          {good.name} × {formatNumber(good.count)}
        </li>
      ))}
    </ul>
  );
}

/** Pictures and numbers alone. */
export function BriefGoods({ reward }: { reward: Reward }) {
  return goodsIn(reward).map((good, at) => (
    <span key={at} className="amount">
      <Icon {...good} />
      {formatNumber(good.count)}
    </span>
  ));
}

export function announceGain(...rewards: (Reward | null)[]): void {
  const goods = rewards.flatMap((reward) => (reward ? goodsIn(reward) : []));
  if (goods.length > 0) toast(t('received', goods.map(({ name, count }) => `${name} × ${count}`).join(', ')));
}
