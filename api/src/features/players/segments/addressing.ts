import { warningAt, type Content, type PublishCheck } from '../../../content';
import type { Command } from '../../../core/command';
import type { Tx } from '../../../core/database';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import { countOf, type Translated } from '../../../core/text';
import type { AttentionCheck } from '../../../hooks/feature';
import { segmentsOf, type Judging } from './judging/membership';
import { criteriaOf, Segment } from './segment';

export const judgingIn = ({ content, catalog, now }: Pick<Command, 'content' | 'catalog' | 'now'>): Judging => ({
  content: content.live,
  catalog,
  now,
});

/** For what takes effect without a release, and so can name only a segment that is live. */
export function requireSegment(live: Content, path: string, id: string): Segment {
  if (!live.model.has(Segment)) throw invalidField(path, say('segmentsAreOff'));
  const segment = live.find(Segment, id);
  if (!segment) throw invalidField(path, say('notPublished', { id }), 'reference');
  return segment;
}

/** An input's `segmentId`. Left out it stays, and one that stays need not be published still. */
export function parseSegmentId(
  live: Content,
  given: string | null | undefined,
  kept: string | null = null,
): string | null {
  if (given === undefined || given === kept) return kept;
  return given === null ? null : requireSegment(live, 'input.segmentId', given).id;
}

/** What names no segment is for everyone, and what names one that is gone is for nobody. */
export async function isAddressedTo(command: Command, accountId: string, segmentId: string | null): Promise<boolean> {
  if (segmentId === null) return true;
  const [inside] = await segmentsOf(command.tx, judgingIn(command), [segmentId], [accountId]);
  return inside?.length === 1;
}

/** Things of one kind that take effect without a release, and may name a segment. */
export interface Addressed extends Pick<AttentionCheck, 'kind' | 'permission'> {
  noun: Translated;
  /** Those that are running or may run again, switched on or not. */
  find(reader: Tx, now: Date): Promise<{ segmentId: string | null; title: string; enabled: boolean; path: string }[]>;
}

/** Warns of each removed segment that one of them is still for. */
export function stillAddressed(addressed: Addressed): PublishCheck {
  const [en, zh] = addressed.noun;
  return async ({ reader, live, next, now }) => {
    if (!next.model.has(Segment)) return {};
    const segments = next.model.of(Segment);
    const removed = live.served(segments.plural).table.rowsMissingFrom(next.served(segments.plural).table);
    const warnings = (removed.length > 0 ? await addressed.find(reader, now) : []).flatMap(({ segmentId, title }) => {
      const row = removed.find(({ id }) => id === segmentId);
      const text: Translated = [
        `is removed, but the ${en} "${title}" is for it, and would be for nobody`,
        `将被删除，但${zh}“${title}”面向该分群，届时将不再面向任何玩家`,
      ];
      return row ? warningAt(segments, row, { rule: 'stillAddressed', text }) : [];
    });
    return { warnings };
  };
}

/** A rollback has no review, and a warning may be accepted and forgotten. */
export function addressedToNobody(addressed: Addressed): AttentionCheck {
  const { kind, permission, noun } = addressed;
  return {
    kind,
    permission,
    async find({ db, clock, content }) {
      const open = await addressed.find(db.client, clock.now());
      const stranded = open.filter(
        ({ segmentId, enabled }) => enabled && segmentId !== null && !criteriaOf(content.live, segmentId),
      );
      const [first, count] = [stranded[0], stranded.length];
      if (!first) return null;
      const text: Translated = [
        `${countOf(count, noun[0])} for a segment that is gone`,
        `${count} 个${noun[1]}面向的分群已不存在`,
      ];
      return { severity: 'WARNING', count, text, path: first.path };
    },
  };
}
