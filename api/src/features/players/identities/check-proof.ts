import { sha256 } from '../../../core/crypto';
import { identityAllowance, throttleSignIn } from '../../../core/sign-in-throttle';
import type { Context } from '../../../graphql/context';
import { playerAddressAllowance } from '../accounts';
import { BadProof, type Proof, type Verified } from './providers/provider';
import { providersOf } from './providers/providers';

/** A bad proof counts as a failed sign-in, which also bounds what a stranger can have sent to a provider. */
export async function checkProof({ services, caller }: Context, proof: Proof): Promise<Verified> {
  const { keys } = services;
  let refusal: unknown;
  const verified = await throttleSignIn(
    services,
    [identityAllowance(keys, 'proof', sha256(proof.token)), playerAddressAllowance(keys, caller.address)],
    () =>
      providersOf(services)
        .verify(proof)
        .catch((error: unknown) => {
          if (!(error instanceof BadProof)) throw error;
          refusal = error;
          return null;
        }),
  );
  if (!verified) throw refusal;
  return verified;
}
