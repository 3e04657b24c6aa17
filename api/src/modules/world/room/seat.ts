import type { Client } from '@colyseus/core';
import * as z from 'zod';
import { distance } from '../../../../../common/world/geometry';
import type { CastId, ClientMessages, Drop, ServerMessages } from '../../../../../common/world/protocol';
import type { Pass } from '../entering/pass';
import type { HostCalls } from '../host/calls';
import type { Link } from '../host/link';
import { cast, changeProfile, move, readyAt, restore, revive } from '../rules';
import type { Arena, Hero, Profile, Restoration } from '../rules';
import { timeNow } from './clock';

const REMEMBERED_CASTS = 1000;

const id = z.string().max(300);
const SHAPES: { [Type in keyof ClientMessages]: z.ZodType<ClientMessages[Type]> } = {
  move: z.object({ x: z.number(), y: z.number() }),
  cast: z.object({ castId: z.union([z.string().min(1).max(64), z.number()]), skillId: id, targetId: id.nullish() }),
  pickUp: z.object({ dropId: id }),
  revive: z.object({ inPlace: z.boolean().nullish() }),
};

/** One player's connection to a map: what they ask for, and what they alone are told. */
export class Seat {
  private readonly casts = new Map<CastId, string>();
  private readonly drops = new Map<string, { drop: Drop; expiresAt: number; isAsked?: boolean }>();

  constructor(
    readonly pass: Pass,
    readonly client: Client,
    readonly hero: Hero,
    private readonly arena: Arena,
    private readonly host: Link<HostCalls>,
  ) {}

  send<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void {
    this.client.send(type, message);
  }

  welcome(drops: Drop[] = []): void {
    this.addDrops(drops);
    const { hero } = this;
    const now = timeNow();
    this.send('welcome', {
      characterId: hero.id,
      skills: hero.profile.skills.map((skill) => ({
        ...skill,
        readyInMs: Math.max(0, readyAt(hero, skill.skillId) - now),
      })),
      drops: [...this.drops.values()].map(({ drop, expiresAt }) => ({ ...drop, expiresInMs: expiresAt - now })),
    });
  }

  changeProfile(profile: Profile): void {
    const hasOtherSkills = JSON.stringify(profile.skills) !== JSON.stringify(this.hero.profile.skills);
    changeProfile(this.hero, profile);
    if (hasOtherSkills) this.welcome();
  }

  restore(restoration: Restoration): void {
    restore(this.arena, this.hero, restoration, timeNow());
  }

  tellOfPayment(rewards: ServerMessages['reward'][], drops: Drop[]): void {
    for (const { killerId, ...reward } of rewards) {
      this.send('reward', { ...reward, killerId: this.hero.profile.blockedIds.includes(killerId) ? '' : killerId });
    }
    const added = this.addDrops(drops);
    if (added.length > 0) this.send('drops', added);
  }

  /** Returns those that are new. */
  private addDrops(drops: Drop[]): Drop[] {
    const added = drops.filter(({ id }) => !this.drops.has(id));
    for (const drop of added) this.drops.set(drop.id, { drop, expiresAt: timeNow() + drop.expiresInMs });
    return added;
  }

  expireDrops(now: number): void {
    for (const [dropId, { expiresAt, isAsked }] of this.drops) {
      if (expiresAt <= now && !isAsked) this.removeDrop(dropId, 'EXPIRED');
    }
  }

  receive(type: string, message: unknown): void {
    const asked = Object.hasOwn(SHAPES, type) && SHAPES[type as keyof ClientMessages].safeParse(message ?? {}).data;
    if (asked) this.actions[type as keyof ClientMessages](asked as never);
    else this.send('refused', { type, reason: 'MALFORMED' });
  }

  private readonly actions: { [Type in keyof ClientMessages]: (asked: ClientMessages[Type]) => void } = {
    move: (to) => {
      const reason = move(this.arena, this.hero, to, timeNow());
      if (!reason) return;
      this.send('refused', { type: 'move', reason });
      this.send('position', { x: this.hero.x, y: this.hero.y });
    },
    cast: (asked) => this.cast(asked),
    pickUp: ({ dropId }) => void this.pickUp(dropId),
    revive: ({ inPlace }) => {
      const reason = revive(this.arena, this.hero, inPlace ?? false, timeNow());
      if (reason) this.send('refused', { type: 'revive', reason });
    },
  };

  /** A repeat is answered like the first, and does nothing. */
  private cast({ castId, ...asked }: ClientMessages['cast']): void {
    const { casts, hero } = this;
    const now = timeNow();
    const reason = casts.has(castId) ? undefined : cast(this.arena, hero, asked, now);
    if (reason) {
      this.send('refused', { type: 'cast', reason, castId });
      return;
    }
    const skillId = casts.get(castId) ?? asked.skillId;
    casts.set(castId, skillId);
    if (casts.size > REMEMBERED_CASTS) casts.delete(casts.keys().next().value as CastId);
    this.send('cast', { castId, skillId, cooldownMs: Math.max(0, readyAt(hero, skillId) - now) });
  }

  private async pickUp(dropId: string): Promise<void> {
    const { hero, arena, pass } = this;
    const refuse = (reason: ServerMessages['refused']['reason']) =>
      this.send('refused', { type: 'pickUp', reason, dropId });
    const lying = this.drops.get(dropId);
    if (!lying) refuse('NO_DROP');
    else if (hero.health === 0) refuse('DEAD');
    else if (distance(hero, lying.drop) > arena.rules.settings.pickUpRange) refuse('OUT_OF_RANGE');
    else if (!lying.isAsked) {
      lying.isAsked = true;
      const reason = await this.host.ask('pickUp', { pass, dropId }).catch(() => 'UNAVAILABLE' as const);
      lying.isAsked = false;
      if (reason) refuse(reason);
      if (!reason || reason === 'NO_DROP') this.removeDrop(dropId, reason ? 'EXPIRED' : 'PICKED_UP');
    }
  }

  private removeDrop(dropId: string, reason: ServerMessages['dropGone']['reason']): void {
    this.drops.delete(dropId);
    this.send('dropGone', { dropId, reason });
  }
}
