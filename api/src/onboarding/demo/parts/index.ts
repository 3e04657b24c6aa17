import type { DemoPart } from '../../../modules/demo-part';
import type { Module } from '../../../modules/module';
import { accountsPart } from './accounts';
import { charactersPart } from './characters';
import { giftCodePart } from './gift-code';
import { mallPart } from './mall';
import { identitiesPart } from './identities';
import { paymentsPart } from './payments';

/** They play each visit, and store their rows, in this order. */
export function demoParts(modules: Module[]): DemoPart[] {
  return [
    accountsPart,
    charactersPart,
    ...modules.flatMap(({ demo }) => demo ?? []),
    paymentsPart,
    identitiesPart,
    mallPart,
    giftCodePart,
  ];
}
