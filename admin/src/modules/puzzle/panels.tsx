import { factsPanel, listPanel } from '../../console';
import { FieldValue, referenceTo, useLocalize } from '../../fields';

const Level = ({ id }: { id: string }) => <FieldValue field={referenceTo('Level')} value={id} />;

export const PuzzleProgress = factsPanel({
  query: 'puzzleProgress',
  by: 'accountId',
  title: { en: 'Puzzle', zh: '谜题' },
  facts: [
    { name: 'completedCount', of: 'levelCount', label: { en: 'Levels cleared', zh: '已通关' } },
    {
      name: 'currentLevelId',
      Cell: function CurrentLevel({ row }) {
        const localize = useLocalize();
        return row.currentLevelId ? (
          <Level id={row.currentLevelId} />
        ) : (
          localize({ en: 'No level is left', zh: '没有剩余关卡' })
        );
      },
    },
  ],
  actions: [
    { mutation: 'setPuzzleProgress', when: (player) => !player.erasedAt },
    { mutation: 'resetPuzzleProgress', when: (player) => !player.erasedAt },
  ],
});

export const LevelRecords = listPanel({
  query: 'levelRecords',
  by: 'accountId',
  title: { en: 'Levels played', zh: '关卡记录' },
  fields: ['number'],
  columns: [
    {
      name: 'levelId',
      Cell: ({ row }) => (
        <div className="flex items-center gap-3">
          <span className="min-w-5 text-muted tabular-nums">{row.number}</span>
          <Level id={row.levelId} />
        </div>
      ),
    },
    'firstClearedAt',
    'attempts',
    'wrongAnswers',
    'paidHints',
  ],
  empty: { en: 'No level has been played yet.', zh: '还没有玩过任何关卡。' },
});
