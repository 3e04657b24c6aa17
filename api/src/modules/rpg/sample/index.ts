import type { Seed } from '../../../content';
import { equipment } from './equipment';
import { goals } from './goals';
import { growth } from './growth';
import { world } from './maps';
import options from './options.json';
import { named, picture } from './parts';

export { heroesDemo } from './demo';

/** They build on the sample game's gold. */
export function sampleRows(): Seed {
  const currencies = Object.entries({ Ingots: '元宝', Silver: '银两' })
    .map(([name, zh]) => ({ ...named(name), localizedName: { zh } }))
    .map((row) => ({ ...row, iconUrl: picture(row.id), owner: 'CHARACTER' }));
  return { currencies, ...options, ...growth, ...equipment, ...world, ...goals };
}
