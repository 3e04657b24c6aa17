import { formatNumber, jumpsIn, warningAt, type ContentProblem, type PublishCheck } from '../../../content';
import { MallPrice } from './mall-price';

type Proposal = Parameters<PublishCheck>[0];

function changedOffers({ live, next, changes }: Proposal) {
  const { plural } = next.model.of(MallPrice);
  return changes.flatMap((change) => {
    const offer = change.collection === plural && change.data && next.find(MallPrice, change.rowId);
    return offer ? [{ change, offer, before: live.find(MallPrice, change.rowId) }] : [];
  });
}

const surchargeOf = (offer?: MallPrice) => (offer?.salePrice == null ? 0 : Math.max(0, offer.salePrice - offer.price));

export const salesAreCheaper: PublishCheck = (proposal) => {
  const warnings = changedOffers(proposal).flatMap(({ change, offer, before }) => {
    const isOver = offer.saleEndsAt !== null && new Date(offer.saleEndsAt) <= proposal.now;
    const wasOver = before?.saleEndsAt != null && new Date(before.saleEndsAt) <= proposal.now;
    if (isOver || surchargeOf(offer) <= (wasOver ? 0 : surchargeOf(before))) return [];
    if (jumpsIn(proposal, change).some(({ path }) => path === 'salePrice')) return [];
    const [sale, regular] = [formatNumber(offer.salePrice ?? 0), formatNumber(offer.price)];
    return warningAt(proposal.next.model.of(MallPrice), change.data, {
      rule: 'aboveRegular',
      path: 'salePrice',
      params: { salePrice: offer.salePrice, price: offer.price },
      text: [`is ${sale}, above the regular price of ${regular}`, `为 ${sale}，高于原价 ${regular}`],
    });
  });
  return Promise.resolve({ warnings });
};

/** `terms` are the fields whose change makes it another sale or offer. */
const WINDOWS = [
  {
    end: 'saleEndsAt',
    terms: ['salePrice', 'saleStartsAt'],
    loss: ['nobody gets the sale price', '没有人能享受促销价'],
  },
  { end: 'availableUntil', terms: ['availableFrom'], loss: ['nobody can buy it', '没有人能购买'] },
] as const;

/** Bringing the end of a live window forward is how a team stops it, and is no mistake. */
function opensWindow({ end, terms }: (typeof WINDOWS)[number], offer: MallPrice, before?: MallPrice): boolean {
  if (!before || terms.some((term) => offer[term] !== before[term])) return true;
  return before[end] !== null && Date.parse(offer[end] ?? '') > Date.parse(before[end]);
}

/** An end in the past may be a record of an old sale, and warns. A time that would miss a sale to come is refused. */
export const windowsOutlastTheWait: PublishCheck = (proposal) => {
  const { now, goesLiveAt, next } = proposal;
  const [errors, warnings]: [ContentProblem[], ContentProblem[]] = [[], []];
  for (const { change, offer, before } of changedOffers(proposal)) {
    for (const window of WINDOWS) {
      const { end: path, loss } = window;
      const end = offer[path];
      if (end === null || new Date(end) > goesLiveAt || !opensWindow(window, offer, before)) continue;
      const hasPassed = new Date(end) <= now;
      const [en, zh] = hasPassed
        ? ['has passed', '已过']
        : ['comes before this change goes live', '早于此更改的上线时间'];
      const text = [`${en}, so ${loss[0]}`, `${zh}，${loss[1]}`] as [string, string];
      const problem = warningAt(next.model.of(MallPrice), change.data, { rule: 'endsTooSoon', path, text });
      (hasPassed ? warnings : errors).push(problem);
    }
  }
  return Promise.resolve({ errors, warnings });
};
