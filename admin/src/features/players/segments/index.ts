import { createElement, lazy } from 'react';
import { Offers, type ConsoleFeature, type Offer } from '../../../console';
import { ConditionsCell, TraitCell } from './condition-words';
import { NameLines } from './name-lines';
import { PlayerSegments, PlayerTags } from './player-cards';
import { SegmentInput } from './segment-input';

export { SegmentSize } from './size';
export { useHasSegments } from './use-has-segments';

const TAGGING: Offer[] = [{ mutation: 'tagPlayers', icon: 'tag' }, { mutation: 'untagPlayers' }];

export default {
  formParts: [
    {
      type: 'Segment',
      fields: ['match', 'conditions'],
      needs: 'segmentTraits',
      component: lazy(async () => ({ default: (await import('./condition-editor')).ConditionEditor })),
    },
  ],
  widgets: {
    segmentConditions: { Cell: ConditionsCell, wholeList: true, reads: ['match'] },
    nameLines: { Input: NameLines, layout: 'wide', wholeList: true },
    sizedSegment: { Input: SegmentInput },
    segmentTrait: { Cell: TraitCell },
  },
  slots: [
    { type: 'Account', place: 'detail', area: 'side', needs: 'playerSegments', component: PlayerSegments },
    { type: 'Account', place: 'detail', area: 'side', needs: 'tagsOfPlayer', component: PlayerTags },
    {
      type: 'Segment',
      place: 'listActions',
      needs: 'segmentTraits',
      component: () => createElement(Offers, { offers: TAGGING }),
    },
  ],
} satisfies ConsoleFeature;
