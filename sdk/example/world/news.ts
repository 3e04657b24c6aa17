import type { MapState, ServerMessages } from '../../../common/world/protocol';
import { reload } from '../state/game';
import { currencyOf, itemOf } from '../state/lookup';
import { toast } from '../state/toast';
import { t } from '../text';
import { field } from './field';
import { placeAt, stop } from './hero';
import { stayOnMap } from './room';
import { note } from './talk';
import { say } from './text';

const HITS_KEPT = 12;
let hitCount = 0;

export const goodOf = ({ itemId, currencyId }: { itemId: string | null; currencyId: string | null }) =>
  itemId ? itemOf(itemId) : currencyOf(currencyId ?? '');

const cooling = (skillId: string, waitMs: number) => ({ skillId, waitMs, readyAt: performance.now() + waitMs });
const refreshCharacter = () => void reload.wallet().catch(() => undefined);

const HANDLERS: { [Type in keyof ServerMessages]: (message: ServerMessages[Type]) => void } = {
  welcome: ({ skills, drops }) => field.set({ drops, skills: skills.map((it) => cooling(it.skillId, it.readyInMs)) }),
  position: placeAt,
  drops: (drops) => field.set({ drops: [...field.get().drops, ...drops] }),
  cast({ skillId, cooldownMs }) {
    field.set({ skills: field.get().skills.map((it) => (it.skillId === skillId ? cooling(skillId, cooldownMs) : it)) });
  },
  hits(hits) {
    const shown = hits.filter((hit) => hit.sourceId !== hit.targetId).map((hit) => ({ ...hit, key: ++hitCount }));
    field.set({ hits: [...field.get().hits, ...shown].slice(-HITS_KEPT) });
  },
  refused({ type, reason }) {
    // A refused move is followed by the true position, and a cast that came too early or too far is tried again.
    if (type === 'move' || ['COOLDOWN', 'OUT_OF_RANGE', 'NO_TARGET', 'NO_DROP'].includes(reason)) return;
    stop();
    if (reason === 'BAG_FULL') toast(t('bagFull'));
    else if (reason === 'UNAVAILABLE') toast(t('noAnswer'));
    else if (reason === 'NO_MANA' || reason === 'BLOCKED' || reason === 'TOO_SOON') toast(say(reason));
  },
  reward({ killerId, experience, level, levelledUp }) {
    const isShare = killerId !== '' && killerId !== field.get().me?.id;
    if (experience > 0) note(say(isShare ? 'shared' : 'earned', experience));
    if (levelledUp) note(say('levelUp', level));
    refreshCharacter();
  },
  dropGone({ dropId, reason }) {
    const { drops } = field.get();
    const drop = drops.find(({ id }) => id === dropId);
    field.set({ drops: drops.filter((other) => other !== drop) });
    if (!drop || reason !== 'PICKED_UP') return;
    note(t('received', `${goodOf(drop).name} × ${drop.quantity}`));
    refreshCharacter();
  },
};

/** Colyseus changes its state in place, and React needs copies. */
function copiesOf<Entry>(entries: ReadonlyMap<string, Entry>): (Entry & { id: string })[] {
  return [...entries].map(([id, entry]) => ({ ...(JSON.parse(JSON.stringify(entry)) as Entry), id }));
}

/** Keeps `field` in step with the room. Returns what leaves it. */
export function followMap(characterId: string): () => void {
  function onState({ mapId, players, monsters }: MapState): void {
    const everyone = copiesOf(players);
    const me = everyone.find(({ id }) => id === characterId);
    if (!me) return;
    if (!field.get().me) placeAt(me);
    field.set({
      pause: undefined,
      mapId,
      me,
      others: everyone.filter((it) => it !== me),
      monsters: copiesOf(monsters),
    });
  }
  const handlers = HANDLERS as Partial<Record<string, (message: unknown) => void>>;
  return stayOnMap(characterId, { onState, onMessage: (type, message) => handlers[type]?.(message) });
}
