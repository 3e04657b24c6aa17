import { StartupError } from '../../../../core/errors';
import type { Services } from '../../../../core/services';

/** A subject is unique only at its issuer, so under a name's next issuer it would open a stranger's account. */
export async function pinIssuers({ db: { client }, config }: Services): Promise<void> {
  const { oidc, movedIssuers } = config.signIn;
  for (const { name: provider, issuer } of oidc) {
    const former = (await client.identityIssuer.findUnique({ where: { provider } }))?.issuer;
    if (former === issuer) continue;
    if (former && !movedIssuers.includes(former) && (await client.identity.findFirst({ where: { provider } })))
      throw new StartupError(
        `OIDC_PROVIDERS gives "${provider}" another issuer than ${former}, where its players are from. ` +
          'Whoever has the same id at the new one would get their account, so give that one a name of its own. ' +
          `If only the address has changed and every user keeps their id, start once with OIDC_MOVED_FROM=${former}`,
      );
    await client.identityIssuer.upsert({ where: { provider }, create: { provider, issuer }, update: { issuer } });
  }
}
