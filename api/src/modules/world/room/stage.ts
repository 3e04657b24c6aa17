import { ClientState, Protocol, type Client, type Serializer } from '@colyseus/core';
import { Encoder, Reflection, schema, StateView, type MapSchema } from '@colyseus/schema';
import { maxHealthOf, speedOf, type Arena, type Fighter, type Hero } from '../rules';

/** Holds the whole state of the fullest map. The encoder does not grow it correctly for views. */
Encoder.BUFFER_SIZE = 4 * 2 ** 20;

/** Somebody counts as moving for so long after a step, and for one update at least. */
const MOVING_MS = 300;

const FIGHTER = {
  x: 'float32',
  y: 'float32',
  moving: 'boolean',
  health: 'number',
  maxHealth: 'number',
  statuses: { map: 'number' },
} as const;
const MonsterState = schema({ ...FIGHTER, monsterId: 'string' }, 'Monster');
const PlayerState = schema(
  {
    ...FIGHTER,
    ...{ name: 'string', level: 'number', speed: 'float32', mana: 'number', maxMana: 'number' },
    ...{ classId: 'string', genderId: 'string', outfitId: 'string' },
    ...{ guildId: 'string', guildName: 'string', partyId: 'string' },
  },
  'Player',
);
const MapState = schema(
  { mapId: 'string', version: 'number', players: { map: PlayerState, view: true }, monsters: { map: MonsterState } },
  'MapState',
);
type Shown = Record<'x' | 'y' | 'health' | 'maxHealth', number> & { moving: boolean; statuses: MapSchema<number> };

function copy(fighter: Fighter, shown: Shown, movingSince: number): void {
  shown.x = fighter.x;
  shown.y = fighter.y;
  shown.moving = fighter.health > 0 && fighter.movedAt > movingSince;
  shown.health = fighter.health;
  shown.maxHealth = maxHealthOf(fighter);
  for (const { statusId, stacks } of fighter.statuses) shown.statuses.set(statusId, stacks);
  if (shown.statuses.size === fighter.statuses.length) return;
  for (const id of [...shown.statuses.keys()]) {
    if (!fighter.statuses.some(({ statusId }) => statusId === id)) shown.statuses.delete(id);
  }
}

/**
 * The arena as clients see it. All share one view, which is encoded once, except those who have blocked somebody on
 * the map. The state changes only in `show`, and a patch follows at once, so a whole state can be sent at any moment.
 */
export class Stage implements Serializer<unknown> {
  readonly id = 'schema';
  private readonly state = new MapState();
  private readonly encoder = new Encoder(this.state);
  private readonly commonView = new StateView();
  private readonly ownViews = new Map<Hero, StateView>();
  private shownAt = Infinity;

  /** To be called with everybody on the map, before each patch. */
  show(arena: Arena, viewers: Iterable<{ hero: Hero; client: Client }>, now: number): void {
    const watching = [...viewers];
    for (const hero of this.ownViews.keys()) if (arena.heroes.get(hero.id) !== hero) this.ownViews.delete(hero);
    for (const { hero, client } of watching) client.view = this.viewOf(arena, hero);
    this.state.mapId = arena.rules.map.id;
    this.state.version = arena.rules.version;
    const movingSince = Math.min(now - MOVING_MS, this.shownAt - 1);
    this.showMonsters(arena, now, movingSince);
    this.showPlayers(arena, movingSince);
    this.shownAt = now;
  }

  /** A view of one's own starts as a copy of the common one, so that the client is sent only the difference. */
  private viewOf({ heroes }: Arena, hero: Hero): StateView {
    let view = this.ownViews.get(hero);
    if (!view && hero.profile.blockedIds.some((id) => heroes.has(id))) {
      this.ownViews.set(hero, (view = new StateView()));
      for (const player of this.state.players.values()) view.add(player);
      view.changes.clear();
    }
    return view ?? this.commonView;
  }

  private showMonsters({ foes, rules }: Arena, now: number, movingSince: number): void {
    const { monsters } = this.state;
    const isSeen = (id: string) => {
      const foe = foes.get(id);
      return foe && (foe.health > 0 || now < foe.diedAt + rules.settings.corpseSeconds * 1000);
    };
    for (const id of [...monsters.keys()]) if (!isSeen(id)) monsters.delete(id);
    for (const [id, foe] of foes) {
      if (!isSeen(id)) continue;
      const shown = monsters.get(id) ?? new MonsterState({ monsterId: foe.rules.id });
      copy(foe, shown, movingSince);
      if (!monsters.has(id)) monsters.set(id, shown);
    }
  }

  private showPlayers(arena: Arena, movingSince: number): void {
    const { players } = this.state;
    for (const id of [...players.keys()]) if (!arena.heroes.has(id)) players.delete(id);
    for (const [id, hero] of arena.heroes) {
      const shown = players.get(id) ?? new PlayerState();
      copy(hero, shown, movingSince);
      Object.assign(shown, hero.profile.look);
      Object.assign(shown, { speed: speedOf(arena, hero), mana: Math.floor(hero.mana), maxMana: hero.attributes.mana });
      if (players.has(id)) continue;
      players.set(id, shown);
      this.commonView.add(shown);
    }
    for (const [hero, view] of this.ownViews) {
      const blocked = new Set(hero.profile.blockedIds);
      players.forEach((shown, id) => {
        if (blocked.has(id) && view.has(shown)) view.remove(shown);
        else if (!blocked.has(id) && !view.has(shown)) view.add(shown);
      });
    }
  }

  reset(): void {
    // The room's own `state` is not what is sent.
  }

  handshake(): Buffer {
    return Reflection.encode(this.encoder);
  }

  getFullState(client: Client): Buffer {
    const { encoder } = this;
    const shared = { offset: 1 };
    encoder.sharedBuffer[0] = Protocol.ROOM_STATE;
    encoder.encodeAll(shared);
    return encoder.encodeAllView(client.view ?? new StateView(), shared.offset, { ...shared });
  }

  applyPatches(clients: Client[]): boolean {
    const { encoder } = this;
    const shared = { offset: 1 };
    encoder.sharedBuffer[0] = Protocol.ROOM_STATE_PATCH;
    encoder.encode(shared);

    const patches = new Map<StateView | undefined, Buffer>();
    for (const view of [this.commonView, ...this.ownViews.values()]) {
      patches.set(view, encoder.encodeView(view, shared.offset, { ...shared }));
    }
    for (const client of clients) {
      const patch = patches.get(client.view);
      if (patch && patch.length > 1 && client.state === ClientState.JOINED) client.raw(patch);
    }
    encoder.discardChanges();
    return true;
  }
}
