import type { Feature } from '../../../hooks/feature';
import { adminStatePart } from './admin-part';
import { gameStatePart } from './game-part';

export { editState, type StateEdit } from './edit-state';
export { StateHabits } from './habits';
export { playerStateOf, type PlayerState, type StateRow, type StateRows } from './player-state';
export { stateRowOf, stateRowsOf } from './stored-state';

/** Its rows are player records, which sees to their export and erasure. */
export const state: Feature = {
  generated: (api, model) => (api === 'game' ? gameStatePart(model) : adminStatePart(model)),
};
