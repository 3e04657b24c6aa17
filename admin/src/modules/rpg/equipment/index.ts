import type { ConsoleFeature } from '../../../console';
import { PlacementCell } from './placement-cell';
import { PlacementInput } from './placement-input';

export default {
  widgets: { placement: { Cell: PlacementCell, Input: PlacementInput, layout: 'group', wholeList: true } },
} satisfies ConsoleFeature;
