import { lazy } from 'react';
import type { ConsoleFeature } from '../../../console';

export { cellOf, frameAround } from './frame';
export { MapStage, placeOf } from './stage';

export default {
  formParts: [
    {
      type: 'GameMap',
      fields: ['imageUrl', 'width', 'height', 'revivePoint', 'blockedAreas', 'spawnAreas'],
      owns: { collection: 'npcs', by: 'mapId', fields: ['name', 'x', 'y', 'iconUrl'] },
      component: lazy(async () => ({ default: (await import('./map-editor')).MapEditor })),
    },
  ],
} satisfies ConsoleFeature;
