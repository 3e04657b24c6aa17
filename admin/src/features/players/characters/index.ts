import { csvExport, type ConsoleFeature } from '../../../console';
import { CharacterPage } from './character-page';
import { PlayerCharacters } from './player-characters';
import { SaveInput } from './save/save-input';

export default {
  detailPages: { Character: CharacterPage },
  slots: [
    csvExport('Character', 'exportCharacters', 'characters'),
    { type: 'Account', place: 'detail', order: 10, component: PlayerCharacters },
  ],
  widgets: { saveText: { Input: SaveInput, layout: 'wide' } },
} satisfies ConsoleFeature;
