import { addTime, DAY } from '../../../core/clock';
import { equalInConstantTime, newId } from '../../../core/crypto';
import type { Staff } from '../../../core/database';
import type { Context } from '../../../graphql/context';

const REMEMBERED_FOR = 365 * DAY;

/** One cookie for each member, so that people who share a computer each keep their own allowance. */
const cookieName = ({ services }: Context, staff: Staff) =>
  `castellan_known_${services.keys.sign('known browser name', staff.id).slice(0, 12)}`;

/** Bound to the password, so that a browser of someone who once knew it gets no extra guesses at the next. */
const signature = ({ services }: Context, staff: Staff, browserId: string) =>
  services.keys.sign('known browser', JSON.stringify([staff.id, staff.passwordHash, browserId]));

/** The id of this browser, if this member has signed in with it before. */
export function knownBrowserId(context: Context, staff: Staff): string | undefined {
  const [browserId = '', proof = ''] = context.caller.cookie(cookieName(context, staff))?.split('.') ?? [];
  return equalInConstantTime(proof, signature(context, staff, browserId)) ? browserId : undefined;
}

export function rememberBrowser(context: Context, staff: Staff): void {
  const browserId = knownBrowserId(context, staff) ?? newId();
  const value = `${browserId}.${signature(context, staff, browserId)}`;
  context.caller.setCookie(cookieName(context, staff), value, addTime(context.services.clock.now(), REMEMBERED_FOR));
}
