import type { DemoPart } from '../part';
import { accountsPart } from './accounts';
import { adventurePart } from './adventure';
import { charactersPart } from './characters';
import { communityPart } from './community';
import { heroesPart } from './heroes';
import { mallPart } from './mall';
import { puzzlePart } from './puzzle';

/** They play each visit, and store their rows, in this order. */
export const DEMO_PARTS: DemoPart[] = [
  accountsPart,
  charactersPart,
  heroesPart,
  puzzlePart,
  adventurePart,
  mallPart,
  communityPart,
];
