export const picture = (name: string) => `/assets/sample/rpg/${name}.svg`;

export const idOf = (name: string) => name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-');

export const named = (name: string) => ({ id: idOf(name), name });

export const pictured = (name: string, icon: string, description: string | null = null) => ({
  ...named(name),
  iconUrl: picture(icon),
  description,
});

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

export const reward = (currencies: Record<string, number>, items: Record<string, number> = {}) => ({
  currencies: Object.entries(currencies).map(([currencyId, amount]) => ({ currencyId, amount })),
  items: Object.entries(items).map(([itemId, quantity]) => ({ itemId, quantity })),
});
