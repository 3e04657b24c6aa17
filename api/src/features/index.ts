import { adventure } from './adventure';
import { audit } from './audit';
import { bag } from './bag';
import { delivery } from './delivery';
import type { Feature } from './feature';
import { mall } from './mall';
import { policy } from './policy';
import { puzzle } from './puzzle';
import { releases } from './releases';
import { rewards } from './rewards';
import { settings } from './settings';
import { setup } from './setup';
import { staff } from './staff';
import { wallet } from './wallet';

export type { Feature };

/** The console's menu lists collections in this order. */
export const builtInFeatures: Feature[] = [
  puzzle,
  adventure,
  bag,
  mall,
  wallet,
  rewards,
  settings,
  releases,
  delivery,
  staff,
  audit,
  policy,
  setup,
];
