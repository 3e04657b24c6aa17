import type { Schema } from '../../src/index';
import { Store } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Notice, Sheet } from '../parts/basics';
import { Amount, announceGain, Goods, goodsIn, Icon } from '../parts/goods';
import { game, reload, useWorld } from '../state/game';
import { balanceOf, currencyOf, settings, nameOf } from '../state/lookup';
import { useAction } from '../state/use-action';
import type { MallOffer } from '../state/results';
import { formatNumber, formatTime, t } from '../text';
import { Bag } from './bag';

const OFFERS_INTERVAL = 30_000;

/** An offer's row of content, with what the server says of it for this player at this moment. */
function describe(row: Schema.MallPrice, { price, remaining }: MallOffer) {
  const reward = row.reward ?? { currencies: [], items: [{ itemId: row.itemId ?? '', quantity: 1 }] };
  const [first] = goodsIn(reward);
  const name = nameOf(row) ?? first?.name ?? row.id;
  return { ...row, name, reward, iconUrl: first?.iconUrl, price, usualPrice: row.price, remaining };
}

type Offer = ReturnType<typeof describe>;

function Checkout({ offer, onClose }: { offer: Offer; onClose: () => void }) {
  const { character } = useWorld();
  const [act, isBusy] = useAction();
  const { id: mallPriceId, currencyId, price } = offer;
  const [balance, currency] = [balanceOf(currencyId), currencyOf(currencyId).name];

  async function pay() {
    const order = { mallPriceId, expectedPrice: price, characterId: character?.id };
    announceGain((await game.mall.purchase(order).finally(onClose)).goods);
    await Promise.all([reload.wallet(), reload.offers()]);
  }

  return (
    <Sheet title={offer.name} onClose={onClose}>
      <Goods reward={offer.reward} />
      {price < offer.usualPrice && offer.saleEndsAt && (
        <p>
          {t('sale')} · {t('saleEnds', formatTime(offer.saleEndsAt))}
        </p>
      )}
      <p className="row">
        <span className="grow muted">{t('youHave')}</span>
        <Amount currencyId={currencyId} amount={balance} />
      </p>
      {balance < price && currencyId === settings()?.adventureCurrencyId && (
        <p className="muted">{t('earnHelp', currency)}</p>
      )}
      <button className="button" disabled={balance < price} aria-busy={isBusy} onClick={() => act(pay)}>
        {balance < price ? t('notEnough', currency) : t('pay')}
        <Amount currencyId={currencyId} amount={price} />
      </button>
    </Sheet>
  );
}

function OfferTile({ offer, onChoose }: { offer: Offer; onChoose: () => void }) {
  const { name, price, usualPrice, remaining } = offer;
  const isOnSale = price < usualPrice;
  return (
    <button className="card offer" disabled={remaining === 0} onClick={onChoose}>
      <Icon {...offer} isDecoration />
      <b>{name}</b>
      <span className="price">
        <Amount currencyId={offer.currencyId} amount={price} />
        {isOnSale && <s className="muted">{formatNumber(usualPrice)}</s>}
      </span>
      <span className="tags">
        {isOnSale && <span className="tag hot">{t('sale')}</span>}
        {remaining !== null && <span className="tag">{remaining > 0 ? t('left', remaining) : t('soldOut')}</span>}
      </span>
    </button>
  );
}

export function MallScreen() {
  const { tables, offers: standing } = useWorld();
  const [chosenId, choose] = useState<string>();
  // Sales begin and end by the clock, with no event.
  useEffect(() => {
    const update = () => void reload.offers().catch(() => undefined);
    const timer = window.setInterval(update, OFFERS_INTERVAL);
    update();
    return () => clearInterval(timer);
  }, []);

  const offers = (tables.mallPrices ?? []).flatMap((row) =>
    standing.filter(({ mallPriceId }) => mallPriceId === row.id).map((offer) => describe(row, offer)),
  );
  const chosen = offers.find(({ id }) => id === chosenId);
  return (
    <>
      <Bag />
      {offers.length > 0 ? <h2>{t('mall')}</h2> : <Notice icon={Store} title={t('noOffers')} />}
      <div className="tiles">
        {offers.map((offer) => (
          <OfferTile key={offer.id} offer={offer} onChoose={() => choose(offer.id)} />
        ))}
      </div>
      {chosen && <Checkout offer={chosen} onClose={() => choose(undefined)} />}
    </>
  );
}
