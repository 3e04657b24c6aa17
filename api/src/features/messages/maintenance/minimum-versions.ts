import { requireAsShown, type Command } from '../../../core/command';
import type { MinimumVersion } from '../../../core/database';
import { invalidField, notFound } from '../../../core/errors';
import { say } from '../../../core/messages';
import { changeGate } from './gate-rules';
import type { MinimumVersionInput } from './types';

const STORE_SCHEMES = [
  'https',
  'itms-apps',
  'macappstore',
  'market',
  'amzn',
  'samsungapps',
  'appmarket',
  'ms-windows-store',
  'steam',
];

const segmentsOf = (version: string) => /^v?(\d+(?:\.\d+)*)/i.exec(version)?.[1]?.split('.').map(Number);

/** A missing segment is 0, a suffix such as -beta is ignored, and text without a number is never older. */
export function isOlder(version: string, minimum: string): boolean {
  const given = segmentsOf(version);
  if (!given) return false;
  const differences = (segmentsOf(minimum) ?? []).map((segment, index) => (given[index] ?? 0) - segment);
  return (differences.find((difference) => difference !== 0) ?? 0) < 0;
}

function parseStoreUrl(typed: string): string {
  const url = URL.parse(typed);
  if (url?.host && STORE_SCHEMES.includes(url.protocol.slice(0, -1))) return url.href;
  throw invalidField(
    'input.storeUrl',
    say('storeScheme', { schemes: STORE_SCHEMES.map((scheme) => `${scheme}://`).join(', ') }),
  );
}

export const withId = (minimum: MinimumVersion) => ({ ...minimum, id: minimum.platform });

export async function setMinimumVersion(command: Command, input: MinimumVersionInput) {
  const where = { platform: input.platform.toLowerCase() };
  const data = { ...where, version: input.version, storeUrl: input.storeUrl ? parseStoreUrl(input.storeUrl) : null };
  await changeGate(command);
  const before = await command.tx.minimumVersion.findUnique({ where });
  const current = { version: before?.version ?? null, storeUrl: before?.storeUrl ?? null };
  requireAsShown(command, current, () => say('minimumChangedSinceShown', where));
  command.describe({ targetType: 'MinimumVersion', targetId: where.platform, before, after: data });
  return withId(await command.tx.minimumVersion.upsert({ where, create: data, update: data }));
}

export async function removeMinimumVersion(command: Command, platform: string): Promise<boolean> {
  const where = { platform: platform.toLowerCase() };
  await changeGate(command);
  const before = await command.tx.minimumVersion.findUnique({ where });
  if (!before) throw notFound('minimum version for the platform', platform);
  command.describe({ before });
  await command.tx.minimumVersion.delete({ where });
  return true;
}
