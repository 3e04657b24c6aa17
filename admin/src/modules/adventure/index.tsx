import { factsPanel, type ConsoleFeature } from '../../console';
import { PROGRESS_TAB } from '../../features/players/accounts';
import { FieldValue, referenceTo } from '../../fields';
import { defineMessages } from '../../ui';

const useText = defineMessages(
  'adventure',
  { battleState: 'Turns played: {{turn}} · Enemy’s hearts: {{hearts}}', none: 'None' },
  { battleState: '已进行 {{turn}} 回合 · 敌人心数 {{hearts}}', none: '无' },
);

function References({ type, ids }: { type: string; ids: string[] }) {
  const t = useText();
  if (ids.length === 0) return <span className="text-muted">{t('none')}</span>;
  return (
    <span className="flex flex-wrap gap-x-4 gap-y-1.5">
      {ids.map((id) => (
        <FieldValue key={id} field={referenceTo(type)} value={id} />
      ))}
    </span>
  );
}

const AdventureProgress = factsPanel({
  query: 'adventureProgress',
  by: 'accountId',
  title: { en: 'Adventure', zh: '冒险' },
  facts: [
    { name: 'level', Cell: ({ row }) => <span className="text-base font-semibold tabular-nums">{row.level}</span> },
    { name: 'experience', of: 'experienceToNext' },
    { name: 'health', of: 'maxHealth' },
    { name: 'completedChapterIds', Cell: ({ row }) => <References type="Chapter" ids={row.completedChapterIds} /> },
    {
      name: 'enrolledChapterIds',
      label: { en: 'Chapters under way', zh: '进行中的章节' },
      Cell: ({ row }) => (
        <References type="Chapter" ids={row.enrolledChapterIds.filter((id) => !row.completedChapterIds.includes(id))} />
      ),
    },
    { name: 'defeatedEncounterIds', Cell: ({ row }) => <References type="Encounter" ids={row.defeatedEncounterIds} /> },
    {
      name: 'battle',
      Cell: function Battle({ row: { battle } }) {
        const t = useText();
        return (
          <>
            <References type="Encounter" ids={battle ? [battle.encounterId] : []} />
            {battle && <p className="mt-1 text-xs text-muted">{t('battleState', battle)}</p>}
          </>
        );
      },
    },
  ],
});

export default {
  slots: [{ ...PROGRESS_TAB, needs: 'adventureProgress', component: AdventureProgress }],
} satisfies ConsoleFeature;
