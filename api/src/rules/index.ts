import type { ContentModel } from '../content';
import type { Feature } from '../hooks/feature';
import type { Module } from '../modules/module';
import { causesOf } from './causes';
import { operationsPart } from './schema-part';

export { loadRules, NO_RULES, type Rulebook } from './load/load-rules';
export { playerOutsideRules } from './outside-rules';
export { StudioRules } from './studio-rules';

/** The operations that a studio declares. They find their rules in `services.rules`, so a schema needs no rule's code. */
export const studioOperations: Feature = {
  generated: (api, model) => (api === 'game' ? operationsPart(model) : { definitions: [], resolvers: {} }),
};

/** Brings the ledger causes of a studio's rules into the catalogue. */
export function studioModule(model: ContentModel, hasRules: boolean): Module {
  return { name: 'RULES_DIR', label: ['Your rules', '自定义规则'], features: [], causes: causesOf(model, hasRules) };
}
