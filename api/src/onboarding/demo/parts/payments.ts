import { insertRows, type NewRow } from '../../../core/database';
import { microsOf, Product } from '../../../features/commerce/payments';
import type { DemoPart, Visit } from '../../../modules/demo-part';

/** What the stores ask for each product, by currency. The more often one is listed, the better it sells. */
const PRICES = [
  ...Array.from({ length: 3 }, () => ({ productId: 'coin-pouch', USD: '0.99', EUR: '1.09', JPY: '160' })),
  { productId: 'coin-hoard', USD: '4.99', EUR: '5.49', JPY: '800' },
];
const CURRENCIES = ['USD', 'USD', 'USD', 'EUR', 'EUR', 'JPY'] as const;

type Payment = NewRow<'Payment'> & { id: string; productId: string };

const coins = (amount: number) => (amount > 0 ? [{ kind: 'currency', id: 'coins', characterId: '', amount }] : []);

export const paymentsPart: DemoPart = {
  begin({ dice, ledger, players }) {
    const payers = new Map(
      players
        .filter(() => dice.chance(0.15))
        .map(({ id }) => [id, { store: dice.pick(['apple', 'google']), currency: dice.pick([...CURRENCIES]) }]),
    );
    const payments: Payment[] = [];
    const regretted = new Map<string, { payment: Payment; given: number }>();
    const digits = (count: number) => String(Math.floor(dice.next() * 10 ** count)).padStart(count, '0');

    function refund(visit: Visit, payment: Payment, given: number): void {
      const why = { cause: 'PAYMENT_REFUND', subjectId: payment.productId, recordId: payment.id } as const;
      let taken = given;
      while (taken > 0 && !ledger.change(visit, 'coins', -taken, why)) taken--;
      Object.assign(payment, {
        ...{ state: 'REFUNDED', refundedAt: visit.at, refundedShare: 1, refundedMicros: payment.amountMicros },
        refundReason: payment.store === 'apple' ? 'REFUND_FULL' : 'CHARGEBACK',
        ...{ takenBack: coins(taken), shortfall: coins(given - taken) },
      });
    }

    return {
      play(visit) {
        const { accountId, release } = visit;
        const regret = regretted.get(accountId);
        if (regret && regretted.delete(accountId)) refund(visit, regret.payment, regret.given);

        const payer = payers.get(accountId);
        // A studio's own table may have taken the name.
        if (!payer || !release.model.find('products')?.classes.includes(Product) || !dice.chance(0.35)) return;
        const [price, { store, currency }] = [dice.pick(PRICES), payer];
        const product = release.find(Product, price.productId);
        const given = product?.reward?.currencies[0]?.amount;
        if (!product || !given) return;
        const [id, at, isApple] = [dice.id(), visit.pass(30), store === 'apple'];
        if (!ledger.change(visit, 'coins', given, { cause: 'PAYMENT', subjectId: product.id, recordId: id })) return;

        const transactionId = isApple ? `20000${digits(10)}` : `GPA.${[4, 4, 4, 5].map(digits).join('-')}`;
        const payment: Payment = {
          ...{
            id,
            at,
            purchasedAt: at,
            deliveredAt: at,
            acknowledgedAt: isApple ? null : at,
            accountId,
            state: 'PAID',
          },
          ...{ store, transactionId, productId: product.id, ...release.provenance, currency },
          storeProductId: isApple ? product.appleProductId : product.googleProductId,
          ...{ amountMicros: Number(microsOf(price[currency])), refundedMicros: 0, refundedShare: 0 },
          ...{ refundedAt: null, refundReason: null, received: coins(given), takenBack: [], shortfall: [] },
        };
        payments.push(payment);
        if (dice.chance(0.08)) regretted.set(accountId, { payment, given });
      },
      store: (tx) => insertRows(tx, 'Payment', payments),
    };
  },
};
