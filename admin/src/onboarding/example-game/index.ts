import type { ConsoleFeature } from '../../console';
import { PlayLink } from './play-link';

export default { headerItems: [{ permission: 'content.read', component: PlayLink }] } satisfies ConsoleFeature;
