import { Pairing, pairItems, type Places } from './pair-items';

/** One item of a merged list, by its index in each of the three lists that has it. */
export interface Slot {
  started?: number;
  edited?: number;
  current?: number;
}

const isPlace = (place: number | undefined) => place !== undefined;
const isAscending = (places: number[]) => places.every((place, at) => place > (places[at - 1] ?? -1));
const indexesOf = (places: Places) => new Map(places.flatMap((place, at) => (isPlace(place) ? [[place, at]] : [])));

/** Undefined when the two sides cannot be reconciled item by item. */
export function lineUp(started: unknown[], edited: unknown[], current: unknown[]): Slot[] | undefined {
  // What a number in a list means depends on its position.
  if ([started, edited, current].some((list) => typeof list[0] === 'number')) {
    if (started.length !== edited.length || started.length !== current.length) return undefined;
    return started.map((_item, at) => ({ started: at, edited: at, current: at }));
  }

  const places = { edited: pairItems(started, edited), current: pairItems(started, current) };
  const [inEdited, inCurrent] = [indexesOf(places.edited), indexesOf(places.current)];
  const isShared = (place: number | undefined): place is number =>
    isPlace(place) && inEdited.has(place) && inCurrent.has(place);
  const [editedOrder, currentOrder] = [places.edited.filter(isShared), places.current.filter(isShared)];
  const order = isAscending(editedOrder) ? currentOrder : editedOrder;
  if (!isAscending(currentOrder) && order.join() !== currentOrder.join()) return undefined;

  // What both have added is one item.
  const isNew = (side: Places, at: number | undefined) => isPlace(at) && !isPlace(side[at]);
  const twins = new Pairing(edited, current)
    .byEquality()
    .byTexts()
    .places.map((twin, at) => (isNew(places.current, at) && isNew(places.edited, twin) ? twin : undefined));
  const twinned = new Set(twins);
  const addsOwn = (side: Places) => side.filter((place) => !isPlace(place)).length > twins.filter(isPlace).length;
  const bothDropOne = started.some((_item, place) => !inEdited.has(place) && !inCurrent.has(place));
  // Each may have rewritten that item beyond recognition.
  if (bothDropOne && addsOwn(places.edited) && addsOwn(places.current)) return undefined;

  // What only one side has follows the same neighbour as there, or stays at the end.
  const following = new Map<number | 'start' | 'end', Slot[]>();
  for (const side of ['current', 'edited'] as const) {
    const lastShared = places[side].findLastIndex(isShared);
    let neighbour: number | 'start' = 'start';
    for (const [at, place] of places[side].entries()) {
      if (isShared(place)) neighbour = place;
      else if (side === 'current' || !twinned.has(at)) {
        const key = at > lastShared ? 'end' : neighbour;
        const slots = following.get(key) ?? [];
        slots.push(
          side === 'edited' ? { started: place, edited: at } : { started: place, edited: twins[at], current: at },
        );
        following.set(key, slots);
      }
    }
  }
  return [
    ...(following.get('start') ?? []),
    ...order.flatMap((place) => [
      { started: place, edited: inEdited.get(place), current: inCurrent.get(place) },
      ...(following.get(place) ?? []),
    ]),
    ...(following.get('end') ?? []),
  ];
}
