import { world } from './game';

export interface Named {
  name: string;
  iconUrl?: string | null;
}

export const settings = () => world.get().tables.gameSettings?.[0];

export const currencyOf = (id: string): Named =>
  world.get().tables.currencies?.find((currency) => currency.id === id) ?? { name: id };

/** Other modules keep items in tables of their own, and name a variant `base.prefix.suffix`. */
export function itemOf(id: string): Named {
  const { items = [], currencies, mallPrices, ...others } = world.get().tables;
  const rows = [items, ...Object.values(others)].flat() as (Partial<Named> & { id: string })[];
  const find = (wanted?: string) => rows.find((row) => row.id === wanted && 'iconUrl' in row);
  const { name = id, iconUrl } = find(id) ?? find(id.split('.')[0]) ?? {};
  return { name, iconUrl };
}

export function balanceOf(currencyId: string): number {
  const { balances, character } = world.get();
  return [...balances, ...(character?.balances ?? [])].find((held) => held.currencyId === currencyId)?.amount ?? 0;
}
