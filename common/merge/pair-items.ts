import { hasFields, signatureOf } from './values';

/** For each item of the later list, where it stood in the earlier one. A new item has no place. */
export type Places = (number | undefined)[];

function textsIn(value: unknown, path: string): string[] {
  if (typeof value === 'string') return value ? [`${path}=${value}`] : [];
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, path));
  return hasFields(value) ? Object.entries(value).flatMap(([name, part]) => textsIn(part, `${path}.${name}`)) : [];
}

/** For each object, the texts that no other one in its list has, such as a prompt or the id of an item. */
function tellingTexts(items: readonly unknown[]): string[][] {
  const texts = items.map((item) => (hasFields(item) ? [...new Set(textsIn(item, ''))] : []));
  const counts = new Map<string, number>();
  for (const text of texts.flat()) counts.set(text, (counts.get(text) ?? 0) + 1);
  return texts.map((own) => own.filter((text) => counts.get(text) === 1));
}

/** Items have no ids, so this tells which is which from ever weaker signs. */
export class Pairing {
  readonly places: Places;
  private readonly taken = new Set<number>();

  constructor(
    private readonly earlier: readonly unknown[],
    private readonly later: readonly unknown[],
  ) {
    this.places = later.map(() => undefined);
  }

  /** Of several equal items, one that has not moved keeps its place. */
  byEquality(): this {
    const [before, after] = [this.earlier.map(signatureOf), this.later.map(signatureOf)];
    if (before.length === after.length)
      for (const [at, item] of after.entries()) if (item === before[at]) this.pair(at, at);
    const free = new Map<string | undefined, number[]>();
    for (let place = before.length - 1; place >= 0; place--) {
      const places = free.get(before[place]) ?? [];
      if (!this.taken.has(place)) places.push(place);
      free.set(before[place], places);
    }
    for (const [at, item] of after.entries()) if (this.places[at] === undefined) this.pair(at, free.get(item)?.pop());
    return this;
  }

  /** An object that has kept half of its telling texts is the same one. */
  byTexts(): this {
    const before = tellingTexts(this.earlier);
    const owners = new Map(before.flatMap((texts, place) => texts.map((text) => [text, place] as const)));
    for (const [at, texts] of tellingTexts(this.later).entries()) {
      const votes = new Map<number, number>();
      for (const place of texts.flatMap((text) => owners.get(text) ?? []))
        votes.set(place, (votes.get(place) ?? 0) + 1);
      for (const [place, count] of [...votes].sort(([, a], [, b]) => b - a))
        if (2 * count >= Math.max(texts.length, before[place]?.length ?? 0)) this.pair(at, place);
    }
    return this;
  }

  /** Where as many items have come as have gone after the same neighbour, each was edited where it stands. */
  byPosition(): this {
    for (let start = 0, end: number; start < this.later.length; start = end + 1) {
      for (end = start; end < this.later.length && this.places[end] === undefined;) end++;
      const from = (this.places[start - 1] ?? -1) + 1;
      let to = from;
      while (to < this.earlier.length && !this.taken.has(to) && to - from <= end - start) to++;
      if (to - from === end - start) for (let at = start; at < end; at++) this.pair(at, from + at - start);
    }
    return this;
  }

  private pair(at: number, place: number | undefined): void {
    if (place === undefined || this.taken.has(place) || this.places[at] !== undefined) return;
    this.places[at] = place;
    this.taken.add(place);
  }
}

export const pairItems = (earlier: readonly unknown[], later: readonly unknown[]): Places =>
  new Pairing(earlier, later).byEquality().byTexts().byPosition().places;

/** Whether every item stands where it stood. Numbers are told apart by nothing else. */
export function keepsPlaces(earlier: unknown, later: unknown): boolean {
  if (!Array.isArray(earlier) || !Array.isArray(later) || earlier.length !== later.length) return false;
  return typeof earlier[0] === 'number' || pairItems(earlier, later).every((place, at) => place === at);
}

/** Whether the item at `index` is still known by what it says, and not just by where it stands. */
export function keepsItem(earlier: unknown, later: unknown, index: unknown): boolean {
  if (!Array.isArray(earlier) || !Array.isArray(later) || typeof index !== 'number') return true;
  return new Pairing(earlier, later).byEquality().byTexts().places[index] === index;
}

/** Whether an item has lost every text that it had, such as the id of what it drops. */
export function isReplaced(earlier: unknown, later: unknown): boolean {
  const [before, after] = [textsIn(earlier, ''), new Set(textsIn(later, ''))];
  return before.length > 0 && !before.some((text) => after.has(text));
}
