import type { ConsoleFeature } from '../console';
import { builtInKinds, type KindRegistry } from '../fields';

export const features = Object.values(
  import.meta.glob<ConsoleFeature>(
    ['../{onboarding,modules}/*/index.{ts,tsx}', '../{features,modules}/*/*/index.{ts,tsx}'],
    { eager: true, import: 'default' },
  ),
);

export const kinds: KindRegistry = {
  types: builtInKinds.types,
  widgets: features.reduce((widgets, feature) => ({ ...widgets, ...feature.widgets }), builtInKinds.widgets),
};
