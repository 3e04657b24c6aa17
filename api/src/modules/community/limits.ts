import type { Command } from '../../core/command';
import { Refusal } from '../../core/errors';
import { CommunitySettings } from './community-settings';

/** The caller holds the lock that keeps `count` from rising. `reason` tells a client which limit was met. */
export function requireBelow(
  { release }: Command,
  setting: keyof CommunitySettings,
  count: number,
  message: string,
): void {
  const limit = release.settings(CommunitySettings)[setting];
  if (count >= limit) throw new Refusal('NOT_ALLOWED', `${message} The limit is ${limit}.`, { reason: setting, limit });
}
