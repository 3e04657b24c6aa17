import type { Feature } from '../../../hooks/feature';
import { adminStatePart } from './admin-part';
import { gameStatePart } from './game-part';
import { namedByState } from './held-check';
import { stateTraits } from './traits';

export { editState, type StateEdit } from './edit-state';
export { StateHabits } from './habits';
export { playerStateOf, type PlayerState, type StateRow, type StateRows } from './player-state';
export { requireStoredStateToFit, tryStoredState } from './stored-fit';
export { recordOf, stateRowOf, stateRowsOf, writeRecord } from './stored-state';

/** Its rows are player records, which sees to their export and erasure. */
export const state: Feature = {
  publishChecks: [namedByState],
  traits: stateTraits,
  generated: (api, model) => (api === 'game' ? gameStatePart(model) : adminStatePart(model)),
};
