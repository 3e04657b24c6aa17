import { isClear, type Point } from '../../../../../common/terrain';
import { along, distance, pushed } from '../../../../../common/world/geometry';
import type { Hit } from '../../../../../common/world/protocol';
import { SECOND } from '../../../core/clock';
import type { Arena } from './arena';
import { rollDamage } from './damage';
import { effectsOf, withStatus } from './statuses';
import type { Fighter, Foe, Source, SkillRules } from './types';

/** A dash ends beside its target, not on it. */
const ARMS_LENGTH = 1;

export const maxHealthOf = ({ attributes }: Pick<Fighter, 'attributes'>) => Math.max(1, attributes.health);

export function readyAt({ cooldowns }: Fighter, id: string): number {
  return cooldowns.find(({ skillId }) => skillId === id)?.readyAt ?? 0;
}

export function displace(arena: Arena, fighter: Fighter, { x, y }: Point, now: number): void {
  if (fighter.kind === 'hero') {
    const cameFrom = { x: fighter.cameFrom.x + x - fighter.x, y: fighter.cameFrom.y + y - fighter.y };
    // Or a move that is already on its way would undo it.
    Object.assign(fighter, { cameFrom, stride: 0, countedAt: now });
    arena.displaced.add(fighter);
  }
  Object.assign(fighter, { x, y });
}

function asSource(fighter: Fighter): Source {
  return { sourceId: fighter.id, partyId: fighter.kind === 'hero' ? fighter.profile.look.partyId : undefined };
}

/** The last blow wins the kill, even if its player has left by now. */
function awardKill({ heroes, earnings }: Arena, { rules, x, y }: Foe, source: Source): void {
  const killerId = source.sourceId;
  const kill = { monsterId: rules.id, killerId, x, y };
  earnings.push({ ...kill, kind: 'KILL', characterId: killerId });
  const partyId = heroes.get(killerId)?.profile.look.partyId ?? source.partyId;
  if (!partyId) return;
  for (const { id, profile } of heroes.values()) {
    if (id !== killerId && profile.look.partyId === partyId) earnings.push({ ...kill, kind: 'SHARE', characterId: id });
  }
}

/** Negative for damage. The dead neither suffer nor heal. */
export function changeHealth(arena: Arena, fighter: Fighter, change: number, source: Source, now: number): void {
  if (fighter.health === 0) return;
  fighter.health = Math.max(0, Math.min(fighter.health + change, maxHealthOf(fighter)));
  if (fighter.health > 0) return;
  Object.assign(fighter, { statuses: [], diedAt: now });
  if (fighter.kind === 'hero') arena.hasFateChanged = true;
  else if (source.sourceId !== fighter.id) awardKill(arena, fighter, source);
}

function report(
  arena: Arena,
  source: Fighter,
  target: Fighter,
  skillId: string,
  roll: Pick<Hit, 'damage' | 'outcome'>,
) {
  const hit = { sourceId: source.id, targetId: target.id, skillId, ...roll };
  arena.hits.push({ hit, at: { x: target.x, y: target.y } });
}

/** Says whether it landed. `skillId` is empty for a plain attack. */
export function strike(arena: Arena, by: Fighter, victim: Fighter, skillId: string, power: number, now: number) {
  const { settings, statuses } = arena.rules;
  const blow = { attacker: by.attributes, defender: victim.attributes, power, ...effectsOf(victim.statuses, statuses) };
  const roll = rollDamage(settings, blow, arena.random);
  report(arena, by, victim, skillId, roll);
  if (victim.kind === 'foe') victim.targetId ??= by.id;
  changeHealth(arena, victim, -roll.damage, asSource(by), now);
  return roll.outcome !== 'MISS';
}

function victimsOf({ heroes, foes, rules }: Arena, caster: Fighter, { radius }: SkillRules, target: Fighter) {
  if (radius === 0) return target === caster ? [] : [target];
  const enemies: Fighter[] = [...(caster.kind === 'hero' ? foes : heroes).values()];
  return enemies.filter(
    (enemy) => enemy.health > 0 && distance(target, enemy) <= radius && isClear(rules.map, target, enemy),
  );
}

function dashEnd(caster: Fighter, target: Fighter, length: number): Point {
  if (target !== caster)
    return along(caster, target, Math.min(length, Math.max(0, distance(caster, target) - ARMS_LENGTH)));
  return along(caster, caster.kind === 'hero' ? caster.cameFrom : caster, -length);
}

/** Plays out a skill that has been checked, for a player or a monster. For one on the caster, `target` is the caster. */
export function useSkill(
  arena: Arena,
  caster: Fighter,
  skill: SkillRules,
  power: number,
  target: Fighter,
  now: number,
) {
  const { map, statuses } = arena.rules;
  const status = statuses.get(skill.statusId ?? '');
  const cooldown = { skillId: skill.id, readyAt: now + skill.cooldownSeconds * SECOND };
  caster.cooldowns = [...caster.cooldowns.filter((other) => other.readyAt > now), cooldown];

  if (skill.dash > 0) displace(arena, caster, pushed(map, caster, dashEnd(caster, target, skill.dash)), now);
  if (status && !status.harmful) caster.statuses = withStatus(caster.statuses, status, asSource(caster), now);
  if (target === caster) report(arena, caster, caster, skill.id, { damage: 0, outcome: 'HIT' });

  for (const victim of victimsOf(arena, caster, skill, target)) {
    if (!strike(arena, caster, victim, skill.id, power, now) || victim.health === 0) continue;
    if (status?.harmful) victim.statuses = withStatus(victim.statuses, status, asSource(caster), now);
    if (skill.knockBack > 0) displace(arena, victim, pushed(map, victim, along(victim, caster, -skill.knockBack)), now);
  }
}

export function playStatuses(arena: Arena, fighter: Fighter, now: number): void {
  if (fighter.statuses.length === 0) return;
  const { statuses } = arena.rules;
  for (const held of fighter.statuses) {
    const change = (statuses.get(held.statusId)?.healthPerSecond ?? 0) * held.stacks;
    for (; held.pulsesAt <= Math.min(now, held.endsAt); held.pulsesAt += SECOND) {
      changeHealth(arena, fighter, change, held, now);
    }
  }
  fighter.statuses = fighter.statuses.filter(({ statusId, endsAt }) => endsAt > now && statuses.has(statusId));
}
