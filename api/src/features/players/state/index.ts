import type { Feature } from '../../../hooks/feature';
import { gameStatePart } from './game-part';

export { StateHabits } from './habits';
export { playerStateOf, type PlayerState, type StateRow, type StateRows } from './player-state';
export { stateRowOf, stateRowsOf } from './stored-state';

/** Its rows are player records, which sees to their export and erasure. */
export const state: Feature = {
  generated: (api, model) => (api === 'game' ? gameStatePart(model) : { definitions: [], resolvers: {} }),
};
