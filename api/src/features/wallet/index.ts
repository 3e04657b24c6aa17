import type { Feature } from '../feature';
import { Currency } from './currency';
import { ownerStaysFixed } from './owner-check';

export { Currency };

export const wallet: Feature = {
  collections: [Currency],
  seed: {
    currencies: [
      { id: 'coins', name: 'Coins', startingBalance: 0 },
      { id: 'lives', name: 'Lives', startingBalance: 10 },
    ],
  },
  publishChecks: [ownerStaysFixed],
};
