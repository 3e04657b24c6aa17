import type { Feature } from '../../../hooks/feature';
import { SupportActionResolver } from './actions.resolver';
import { PlayerPageResolver } from './player-page.resolver';

export { UntilArg } from './actions.resolver';
export { banPlayer } from './sanctions';

export const support: Feature = { adminResolvers: [PlayerPageResolver, SupportActionResolver] };
