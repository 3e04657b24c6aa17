import { CastellanError } from '../../src/index';
import { useState } from 'react';
import { t } from '../text';
import { isSecondTap } from './double-tap';
import { reloadAll, world } from './game';
import { currencyOf } from './lookup';
import { toast } from './toast';

function explain(error: unknown): string {
  if (CastellanError.is(error, 'INSUFFICIENT_FUNDS')) return t('notEnough', currencyOf(error.details.currencyId).name);
  if (CastellanError.is(error, 'PRICE_CHANGED')) return t('priceChanged');
  if (CastellanError.is(error, 'BAG_FULL')) return t('bagFull');
  if (CastellanError.is(error, 'NETWORK', 'TIMEOUT', 'UNAVAILABLE')) return t('noAnswer');
  return error instanceof Error ? error.message : String(error);
}

/** Runs one action of the player's at a time, and says why it failed. */
export function useAction() {
  const [isBusy, setBusy] = useState(false);

  function act(work: () => Promise<unknown>): void {
    if (isBusy || isSecondTap()) return;
    setBusy(true);
    void work()
      .catch((error: unknown) => {
        if (world.get().interruption) return;
        toast(explain(error));
        // A refusal often means that what is on screen is out of date.
        reloadAll().catch(() => undefined);
      })
      .finally(() => setBusy(false));
  }

  return [act, isBusy] as const;
}
