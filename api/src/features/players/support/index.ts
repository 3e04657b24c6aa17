import { ownersIn } from '../../../core/command';
import { Prisma } from '../../../core/database';
import type { Feature } from '../../../hooks/feature';
import { SupportActionResolver } from './actions.resolver';
import { PlayerPageResolver } from './player-page.resolver';

export { UntilArg } from './actions.resolver';
export { banPlayer } from './sanctions';

export const support: Feature = {
  playerLinks: {
    playersOf: (clues) => Prisma.join([ownersIn('Identity')(clues), ownersIn('StaffNote')(clues)], ' UNION '),
  },
  adminResolvers: [PlayerPageResolver, SupportActionResolver],
};
