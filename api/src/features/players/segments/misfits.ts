import { warningAt, type Content, type ContentProblem, type Row } from '../../../content';
import type { Catalog } from '../../../core/services';
import { countOf } from '../../../core/text';
import type { AttentionCheck, FeatureCheck } from '../../../hooks/feature';
import { conditionProblems } from './judging/read-condition';
import { Segment } from './segment';

/** The conditions that name what the game no longer has. */
function misfitsIn(content: Content, catalog: Catalog): ContentProblem[] {
  return content.all(Segment).flatMap((segment) =>
    conditionProblems({ content, catalog }, segment.conditions).map(({ path, message: { en, zh } }) =>
      warningAt(content.model.of(Segment), segment as unknown as Row, {
        rule: 'conditionMisfit',
        path,
        text: [`${en}, so no player will meet this condition`, `${zh}，因此不会有玩家满足该条件`],
      }),
    ),
  );
}

/** One that the live release has too has been accepted. */
export const conditionsStillFit: FeatureCheck = ({ live, next }, catalog) => {
  const known = new Set(misfitsIn(live, catalog).map(({ message }) => message.en));
  return Promise.resolve({ warnings: misfitsIn(next, catalog).filter(({ message }) => !known.has(message.en)) });
};

export const misfitSegments: AttentionCheck = {
  kind: 'misfitSegments',
  permission: 'content.read',
  find({ content, catalog }) {
    const [first, ...others] = new Set(misfitsIn(content.live, catalog).map(({ rowId }) => rowId));
    if (!first) return Promise.resolve(null);
    const count = others.length + 1;
    return Promise.resolve({
      severity: 'WARNING',
      count,
      text: [
        `${countOf(count, 'segment')} with a condition that no longer fits the game`,
        `${count} 个玩家分群含有已不适用的条件`,
      ],
      path: `/content/segments/${first}`,
    });
  },
};
