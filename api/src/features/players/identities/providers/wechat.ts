import { say } from '../../../../core/messages';
import type { SignInConfig } from '../../../../core/sign-in-settings';
import { ask, BadProof, isSubject, ProviderFailure, type Verified } from './provider';

const BAD_CODE = [40029, 40163, 41008];
const BLOCKED_USER = 40226;
const BAD_SETTINGS = [40013, 40125];

/** Trades a code of `wx.login` for the player's `openid`. The session key that comes with it is dropped. */
export async function verifyWeChatCode(
  { appId, secret, url }: NonNullable<SignInConfig['wechat']>,
  code: string,
): Promise<Verified> {
  const query = new URLSearchParams({ appid: appId, secret, js_code: code, grant_type: 'authorization_code' });
  const { status, body } = await ask(`${url}/sns/jscode2session?${query.toString()}`);
  const errcode = Number(body.errcode ?? 0);
  if (status === 200 && errcode === 0 && isSubject(body.openid)) return { subject: body.openid, once: code };
  if (BAD_CODE.includes(errcode)) throw new BadProof(say('proofCodeNotValid'));
  if (errcode === BLOCKED_USER) throw new BadProof(say('proofOfBlockedUser'));
  const advice = BAD_SETTINGS.includes(errcode) ? '. Check WECHAT_APP_ID and WECHAT_APP_SECRET' : '';
  throw new ProviderFailure(`It answered HTTP ${status} with the errcode ${errcode}${advice}`);
}
