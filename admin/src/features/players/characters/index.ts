import { csvExport, type ConsoleFeature } from '../../../console';
import { characterDetail } from './character-detail';
import { PlayerCharacters } from './player-characters';
import { SaveInput } from './save/save-input';

export default {
  details: [characterDetail],
  slots: [
    csvExport('Character', 'exportCharacters', 'characters'),
    { type: 'Account', place: 'detail', order: 10, component: PlayerCharacters },
  ],
  widgets: { saveText: { Input: SaveInput, layout: 'wide' } },
} satisfies ConsoleFeature;
