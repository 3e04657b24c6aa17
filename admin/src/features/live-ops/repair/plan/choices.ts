import type { Row } from '../../../../fields';
import { asText, isBlank, Unparsed } from '../../../../fields/values';
import type { RepairableCausesQuery, RepairInput } from '../../../../generated/graphql';

export type Cause = RepairableCausesQuery['repairableCauses'][number];

const TEXTS = ['cause', 'subjectId', 'overlayId', 'currencyId', 'remedy', 'leftOut', 'everyPrice'];
const NUMBERS = ['fromVersion', 'toVersion', 'rightAmount', 'paidEach'];

/** The choices live in the URL, so that a preview can be passed to a colleague. */
export function toParams(choices: Row): URLSearchParams {
  return new URLSearchParams(
    Object.entries(choices).flatMap(([name, value]) =>
      asText(value) && !(value instanceof Unparsed) ? [[name, asText(value)]] : [],
    ),
  );
}

export const planPath = (choices: Row) => `/repairs/new?${toParams(choices).toString()}`;

export function fromParams(params: URLSearchParams): Row {
  const given = (names: string[]) => [...params].filter(([name]) => names.includes(name));
  return {
    cause: 'PURCHASE',
    ...Object.fromEntries(given(TEXTS)),
    ...Object.fromEntries(given(NUMBERS).flatMap(([name, text]) => (/^\d+$/.test(text) ? [[name, Number(text)]] : []))),
  };
}

const numberOr = (value: unknown) => (typeof value === 'number' ? value : null);

/** Of several prices, some may have been right, so even "every price" has to be chosen. */
export const isPriceChosen = (choices: Row): boolean =>
  numberOr(choices.paidEach) !== null || Boolean(choices.everyPrice);

export const hasReleases = (cause: string): boolean => cause !== 'MAIL' && cause !== 'GIFT_CODE';

/** Account ids. */
export const leftOutOf = (choices: Row): string[] => asText(choices.leftOut).split(',').filter(Boolean);

/** The records that were chosen, or null while something is missing. */
export function scopeOf(choices: Row, { cause, needsSubject, choosesAmount }: Cause): RepairInput | null {
  const subjectId = asText(choices.subjectId) || null;
  if (needsSubject && !subjectId) return null;
  const leftOutAccountIds = leftOutOf(choices);
  if (!hasReleases(cause)) return { cause, subjectId, leftOutAccountIds };
  const currencyId = needsSubject ? null : asText(choices.currencyId) || null;
  const paidEach = choosesAmount ? numberOr(choices.paidEach) : null;
  const overlayId = asText(choices.overlayId);
  if (overlayId) return { cause, subjectId, overlayId, currencyId, paidEach, leftOutAccountIds };
  // Leaving it out would widen the repair to every later version.
  if (choices.toVersion instanceof Unparsed) return null;
  const [fromVersion, toVersion] = [numberOr(choices.fromVersion), numberOr(choices.toVersion)];
  return fromVersion ? { cause, subjectId, fromVersion, toVersion, currencyId, paidEach, leftOutAccountIds } : null;
}

export const remedyOf = (choices: Row, { remedies }: Cause) =>
  remedies.find((remedy) => remedy === choices.remedy) ?? 'TAKE_BACK';

/** The server then works out what each player would have been served without the overlay. */
export const knowsRightAmount = (choices: Row, { holdsAmount }: Cause): boolean =>
  holdsAmount && Boolean(choices.overlayId);

/** The same with its remedy. */
export function inputOf(choices: Row, cause: Cause): RepairInput | null {
  const [scope, remedy] = [scopeOf(choices, cause), remedyOf(choices, cause)];
  if (!scope || remedy === 'TAKE_BACK') return scope;
  const [rightAmount, currencyId] = [numberOr(choices.rightAmount), asText(choices.currencyId)];
  const isLeftToServer = isBlank(choices.rightAmount) && knowsRightAmount(choices, cause);
  return (rightAmount !== null || isLeftToServer) && currencyId ? { ...scope, remedy, rightAmount, currencyId } : null;
}
