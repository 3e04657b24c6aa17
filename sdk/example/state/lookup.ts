import { world } from './game';
import { preferences } from './preferences';
import type { Balance } from './results';

export interface Named {
  name: string;
  iconUrl?: string | null;
}

export const settings = () => world.get().tables.gameSettings?.[0];

interface Translated {
  name?: string | null;
  localizedName?: { en: string | null; zh: string | null } | null;
}

export const nameOf = (row?: Translated) => row?.localizedName?.[preferences.get().language] ?? row?.name ?? undefined;

export function currencyOf(id: string): Named {
  const currency = world.get().tables.currencies?.find((row) => row.id === id);
  return { name: nameOf(currency) ?? id, iconUrl: currency?.iconUrl };
}

/** Other modules keep items in tables of their own, and name a variant `base.prefix.suffix`. */
export function itemOf(id: string): Named {
  const { items = [], currencies, mallPrices, ...others } = world.get().tables;
  const rows = [items, ...Object.values(others)].flat() as (Partial<Named> & { id: string })[];
  const find = (wanted?: string) => rows.find((row) => row.id === wanted && 'iconUrl' in row);
  const row = find(id) ?? find(id.split('.')[0]);
  return { name: nameOf(row) ?? id, iconUrl: row?.iconUrl };
}

export function holdingOf(currencyId: string): Balance | undefined {
  const { balances, character } = world.get();
  return [...balances, ...(character?.balances ?? [])].find((held) => held.currencyId === currencyId);
}

export const balanceOf = (currencyId: string): number => holdingOf(currencyId)?.amount ?? 0;
