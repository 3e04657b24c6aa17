import type { Services } from '../../../core/services';
import type { Context } from '../../../graphql/context';
import { Audience } from '../../../features/players/connections';
import { readOwn, type Acting } from '../../community';
import { listInvitations } from './invitations';
import { rostersOf } from './roster';

/** By character, and told its id. */
export const partyAudience = Audience.define<string>();

export async function readStatus({ db, clock }: Services, characterId: string) {
  const [party = null] = await rostersOf(db.client, [characterId]);
  return { party, invitations: await listInvitations(db.client, characterId, clock.now()) };
}

export async function subscribe({ context, args }: { context: Context; args: { characterId?: Acting } }) {
  const { id } = await readOwn(context, args.characterId);
  return partyAudience(context.services).join(context, id, id);
}

export function tellOfPartyChanges(services: Services): void {
  const audience = partyAudience(services);
  const tell = (characterIds: string[]) => characterIds.forEach((id) => audience.tell(id, id));
  services.events.on('partyChanged', ({ characterIds }) => tell(characterIds));
  services.events.onCatchUp(() => tell(audience.keys()));
}
