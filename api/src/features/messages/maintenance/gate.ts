import { Refusal } from '../../../core/errors';
import type { MaintenanceWindow } from '../../../core/database';
import { say, verbatim } from '../../../core/messages';
import type { Services } from '../../../core/services';
import type { Caller, Context } from '../../../graphql/context';
import type { Gate } from '../../../graphql/gate';
import { clientOf } from '../../players/accounts';
import { textFor } from '../../shared/translations';
import { currentWindow, loadGateRules, upcomingWindows, type GateRules } from './gate-rules';
import { isOlder } from './minimum-versions';

function noticeOf(window: MaintenanceWindow, caller: Caller) {
  const { title, body } = textFor(window, caller.header('accept-language'));
  return {
    title,
    message: body,
    startsAt: window.startsAt.toISOString(),
    endsAt: window.endsAt?.toISOString() ?? null,
  };
}

/** Undefined when the caller names no platform, or one that has no minimum. */
function requirementOf({ minimums }: GateRules, caller: Caller) {
  if (minimums.size === 0) return undefined;
  const { platform, clientVersion } = clientOf(caller);
  const minimum = minimums.get(platform ?? '');
  if (!minimum) return undefined;
  const { version, storeUrl } = minimum;
  return { minimumVersion: version, storeUrl, updateRequired: isOlder(clientVersion ?? '', version) };
}

/** Maintenance comes first, since the update that it brings may not be in the stores yet. */
export function refusalOf(rules: GateRules, now: Date, caller: Caller, accountId: string): Refusal | undefined {
  const window = currentWindow(rules, now);
  if (window && !rules.testers.has(accountId)) {
    const notice = noticeOf(window, caller);
    return new Refusal('MAINTENANCE', verbatim(notice.message), notice);
  }
  const requirement = requirementOf(rules, caller);
  if (!requirement?.updateRequired) return undefined;
  const { minimumVersion, storeUrl } = requirement;
  return new Refusal('CLIENT_TOO_OLD', say('updateGame', { minimumVersion }), {
    minimumVersion,
    storeUrl,
  });
}

/** The gate by these services' clock, read from the database. */
export async function gateAt(services: Services): Promise<Gate> {
  const rules = await loadGateRules(services);
  return (caller, accountId) => refusalOf(rules, services.clock.now(), caller, accountId);
}

export async function statusFor({ services, caller, actor }: Context) {
  const rules = await (services.gateRules?.settled() ?? loadGateRules(services));
  const now = services.clock.now();
  const [current, next] = [currentWindow(rules, now), upcomingWindows(rules, now)[0]];
  return {
    serverTime: now,
    maintenance: current && noticeOf(current, caller),
    upcomingMaintenance: next && noticeOf(next, caller),
    isTester: rules.testers.has(actor.id),
    updateRequired: false,
    ...requirementOf(rules, caller),
  };
}
