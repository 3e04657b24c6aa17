import { SECOND } from '../../../../core/clock';
import { Refusal } from '../../../../core/errors';
import { isJsonObject, type JsonObject } from '../../../../core/json';
import { say, type Message } from '../../../../core/messages';

export const TIME_LIMIT = 5 * SECOND;

/** What a game got from a provider. */
export interface Proof {
  provider: string;
  token: string;
  nonceSecret?: string | null;
  authorizationCode?: string | null;
  redirectUri?: string | null;
}

export interface Verified {
  subject: string;
  /** What may be used only once: the nonce, or the code. */
  once: string;
  /** Apple's code with its redirect URI, as a form, and the app that it was given to. */
  grant?: { clientId: string; code: string };
}

/** Throws `BadProof` or `ProviderFailure`. It may call the provider, so it never runs inside a command. */
export type Verify = (proof: Proof) => Promise<Verified>;

/** The caller's fault. `problem` continues the word "token". */
export class BadProof extends Refusal {
  constructor(readonly problem: Message) {
    super('UNAUTHENTICATED', say('proofRefused', { problem }));
  }
}

/** The fault of the provider or of the settings. It is logged, so it quotes no request and no free text of an answer. */
export class ProviderFailure extends Error {}

export const isSubject = (value: unknown): value is string =>
  typeof value === 'string' && /^\P{C}{1,255}$/u.test(value);

/** One request, within the time limit. An answer that is no JSON object reads as an empty one. */
export async function ask(url: string, form?: Record<string, string>): Promise<{ status: number; body: JsonObject }> {
  try {
    const response = await fetch(url, {
      ...(form && { method: 'POST', body: new URLSearchParams(form) }),
      redirect: 'error',
      signal: AbortSignal.timeout(TIME_LIMIT),
    });
    const text = await response.text();
    return { status: response.status, body: objectIn(text) };
  } catch (cause) {
    throw new ProviderFailure('No answer came', { cause });
  }
}

function objectIn(text: string): JsonObject {
  try {
    const value: unknown = JSON.parse(text);
    return isJsonObject(value) ? value : {};
  } catch {
    return {};
  }
}
