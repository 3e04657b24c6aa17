import type { Command } from '../../core/command';
import { Refusal } from '../../core/errors';
import type { Message } from '../../core/messages';
import { CommunitySettings } from './community-settings';
import { say } from './messages';

/** The caller holds the lock that keeps `count` from rising. `reason` tells a client which limit was met. */
export function requireBelow(
  { release }: Command,
  setting: keyof CommunitySettings,
  count: number,
  message: Message,
): void {
  const limit = release.settings(CommunitySettings)[setting];
  if (count >= limit)
    throw new Refusal('NOT_ALLOWED', say('withLimit', { message, limit }), { reason: setting, limit });
}
