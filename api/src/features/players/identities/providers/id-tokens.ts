import { createRemoteJWKSet, errors, jwtVerify, type JWTVerifyGetKey } from 'jose';
import { invalidField } from '../../../../core/errors';
import { say, type Message } from '../../../../core/messages';
import type { Services } from '../../../../core/services';
import { isPrivateChannel } from '../../../../core/sign-in-settings';
import { checkNonce } from './nonces';
import { ask, BadProof, isSubject, ProviderFailure, TIME_LIMIT, type Proof, type Verified } from './provider';

/** None with a shared secret, since a key set is public. */
const ALGORITHMS = ['RS256', 'RS384', 'RS512', 'PS256', 'PS384', 'PS512', 'ES256', 'ES384', 'ES512', 'EdDSA'];
const CLOCK_TOLERANCE_SECONDS = 60;

export interface Issuer {
  /** Each way in which its tokens spell `iss`. */
  names: string[];
  audiences: string[];
  keys: JWTVerifyGetKey;
}

/** Fetched when first needed, every 10 minutes, and for a key that is not among them. */
export function keysAt(url: string): JWTVerifyGetKey {
  const keys = createRemoteJWKSet(new URL(url), { timeoutDuration: TIME_LIMIT });
  return (header, token) =>
    keys(header, token).catch((cause: unknown) => {
      if (cause instanceof errors.JWKSNoMatchingKey || cause instanceof errors.JWKSMultipleMatchingKeys) throw cause;
      throw new ProviderFailure('Its signing keys could not be read', { cause });
    });
}

async function discover(issuer: string): Promise<JWTVerifyGetKey> {
  const { status, body } = await ask(`${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`);
  const { jwks_uri: url } = body;
  if (status !== 200) throw new ProviderFailure(`Its discovery document answered HTTP ${status}`);
  if (body.issuer !== issuer)
    throw new ProviderFailure('Its discovery document names another issuer. OIDC_PROVIDERS must spell it the same');
  if (typeof url !== 'string' || !isPrivateChannel(url) || new URL(url).protocol !== new URL(issuer).protocol)
    throw new ProviderFailure('Its discovery document names no secure jwks_uri');
  return keysAt(url);
}

/** The keys that an issuer's discovery document points to. It is read again after any failure of the provider. */
export function discoveredKeys(issuer: string): JWTVerifyGetKey {
  let keys: Promise<JWTVerifyGetKey> | undefined;
  return async (header, token) => {
    try {
      return await (
        await (keys ??= discover(issuer))
      )(header, token);
    } catch (error) {
      if (error instanceof ProviderFailure) keys = undefined;
      throw error;
    }
  };
}

function problemOf(error: errors.JOSEError): Message {
  if (error instanceof errors.JWTExpired) return say('proofExpired');
  const claim = error instanceof errors.JWTClaimValidationFailed && error.claim;
  return say(claim === 'iss' ? 'proofOfOtherIssuer' : claim === 'aud' ? 'proofOfOtherApp' : 'proofNotSigned');
}

export async function verifyIdToken(
  services: Services,
  { names, audiences, keys }: Issuer,
  { provider, token, nonceSecret }: Proof,
): Promise<Verified & { clientId: string }> {
  if (!nonceSecret) throw invalidField('nonceSecret', say('requiredForProvider', { provider }));
  const { payload } = await jwtVerify(token, keys, {
    issuer: names,
    audience: audiences,
    algorithms: ALGORITHMS,
    requiredClaims: ['exp'],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
    currentDate: services.clock.now(),
  }).catch((error: unknown) => {
    if (error instanceof errors.JOSEError) throw new BadProof(problemOf(error));
    throw error instanceof ProviderFailure ? error : new ProviderFailure('Its key is unusable', { cause: error });
  });
  // Of several audiences, `azp` is the one that the token was given to. With one, Google names the Android app there.
  const named = [payload.aud].flat();
  const clientId = audiences.find((id) => id === (named.length > 1 ? payload.azp : named[0]));
  if (!clientId) throw new BadProof(say('proofOfOtherApp'));
  if (!isSubject(payload.sub)) throw new BadProof(say('proofNotSigned'));
  checkNonce(services, payload.nonce, nonceSecret);
  return { subject: payload.sub, once: nonceSecret, clientId };
}
