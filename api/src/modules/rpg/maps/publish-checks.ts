import { blockerOf, entryPoint, isWithin, type Point } from '../../../../../common/terrain';
import { problemAt, warningAt, type Content, type ContentProblem, type PublishCheck } from '../../../content';
import type { Message } from '../../../core/messages';
import type { Translated } from '../../../core/text';
import { say } from '../messages';
import { GameMap, Npc } from './game-map';

function faultOf(map: GameMap, point: Point): Message | undefined {
  if (!isWithin(map, point)) return say('offTheMap');
  const number = blockerOf(map, point) + 1;
  if (number === 0) return undefined;
  return say('inBlockedArea', { number });
}

function entryErrors(content: Content, map: GameMap): ContentProblem[] {
  const entry = entryPoint(map);
  const fault = faultOf(map, entry);
  if (!fault) return [];
  const number = blockerOf(map, entry) + 1;
  const message = map.revivePoint ? fault : say('middleIsBlocked', { number });
  return [problemAt(content.model.of(GameMap), { id: map.id, name: map.name }, { path: 'revivePoint', message })];
}

/** Keyed by what stands where, so that one which was accepted before is known again. */
function strays(content: Content, mapId: string): [string, ContentProblem][] {
  const map = content.find(GameMap, mapId);
  if (!map) return [];
  const places = [
    ...map.spawnAreas.map((at, index) => ({ rowClass: GameMap, row: map, at, path: `spawnAreas.${index}` })),
    ...content
      .all(Npc)
      .flatMap((npc) => (npc.mapId === mapId ? { rowClass: Npc, row: npc, at: npc, path: undefined } : [])),
  ];
  return places.flatMap(({ rowClass, row, at, path }): [string, ContentProblem][] => {
    const fault = faultOf(map, at);
    if (!fault) return [];
    const text: Translated = [fault.en, fault.zh];
    const warning = warningAt(
      content.model.of(rowClass),
      { id: row.id, name: row.name },
      { rule: 'notOnOpenGround', path, text },
    );
    return [[[rowClass.name, row.id, at.x, at.y].join(), warning]];
  });
}

/** Players must be able to enter. An NPC behind a counter, or monsters around a pond, may be meant. */
export const placesAreOpen: PublishCheck = ({ live, next, changes }) => {
  const mapIds = new Set(
    changes.flatMap(({ collection, rowId, data }) => {
      if (collection === 'maps') return rowId;
      return collection === 'npcs' && typeof data?.mapId === 'string' ? data.mapId : [];
    }),
  );
  const maps = [...mapIds].flatMap((id) => next.find(GameMap, id) ?? []);
  const warnings = maps.flatMap(({ id }) => {
    const accepted = new Map(strays(live, id));
    return strays(next, id).flatMap(([key, warning]) => (accepted.has(key) ? [] : warning));
  });
  return Promise.resolve({ errors: maps.flatMap((map) => entryErrors(next, map)), warnings });
};
