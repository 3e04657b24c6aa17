import { SECOND } from '../../../core/clock';
import type { HeldStatus, Source, StatusRules } from './types';

/** A status that is put on again gains a stack, up to its limit, and lasts its whole time anew. */
export function withStatus(held: HeldStatus[], status: StatusRules, source: Source, now: number): HeldStatus[] {
  const before = held.find(({ statusId }) => statusId === status.id);
  const renewed = {
    statusId: status.id,
    stacks: Math.min((before?.stacks ?? 0) + 1, status.maxStacks),
    endsAt: now + status.durationSeconds * SECOND,
    pulsesAt: before?.pulsesAt ?? now + SECOND,
    ...source,
  };
  return [...held.filter((other) => other !== before), renewed];
}

/** Stacks multiply only the change of health. Different statuses multiply each other. */
export function effectsOf(held: HeldStatus[], statuses: ReadonlyMap<string, StatusRules>) {
  const effects = { speedMultiplier: 1, defenceMultiplier: 1, blockChance: 0 };
  for (const { statusId } of held) {
    const status = statuses.get(statusId);
    if (!status) continue;
    effects.speedMultiplier *= status.speedMultiplier;
    effects.defenceMultiplier *= status.defenceMultiplier;
    effects.blockChance += (1 - effects.blockChance) * status.blockChance;
  }
  return effects;
}

/** Time in which nobody played the status does no damage afterwards. */
export function resumed(held: HeldStatus[], now: number): HeldStatus[] {
  return held
    .filter(({ endsAt }) => endsAt > now)
    .map((status) => ({ ...status, pulsesAt: Math.max(status.pulsesAt, now) }));
}
