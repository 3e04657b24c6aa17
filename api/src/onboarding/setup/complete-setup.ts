import { hashPassword } from '../../core/passwords';
import {
  actorOf,
  createFirstOwner,
  openSession,
  requireSetupToken,
  signBrowserIn,
  type Viewer,
} from '../../features/team/staff';
import type { MutationContext } from '../../graphql/context';
import { publishSampleGame } from '../sample';

export interface SetupRequest {
  token: string;
  username: string;
  password: string;
  sampleGame?: boolean | null;
}

export async function completeSetup(context: MutationContext, request: SetupRequest): Promise<Viewer> {
  await requireSetupToken(context.services, request.token);
  const passwordHash = await hashPassword(request.password);

  const session = await context.run(async (command) => {
    const owner = await createFirstOwner(command, request.username, passwordHash);
    if (request.sampleGame)
      await publishSampleGame({ ...command, actor: actorOf(command.catalog, owner) }, context.services.modules);
    return openSession(command, owner);
  });
  return signBrowserIn(context, session);
}
