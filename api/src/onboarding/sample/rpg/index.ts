import type { Seed } from '../../../content';
import { equipment } from './equipment';
import { goals } from './goals';
import { growth } from './growth';
import { named, picture } from './parts';
import { world } from './world';

/** The sample's rows for the rpg module. They build on its gold, classes and genders. */
export function rpgSample(): Seed {
  const currencies = ['Ingots', 'Silver']
    .map(named)
    .map((row) => ({ ...row, iconUrl: picture(row.id), owner: 'CHARACTER' }));
  return { currencies, ...growth, ...equipment, ...world, ...goals };
}
