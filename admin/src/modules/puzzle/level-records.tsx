import { PagedCard, type SlotProps } from '../../console';
import { asText } from '../../fields';
import { graphql } from '../../generated';
import { Table, Td, Th, Time, Tr } from '../../ui';
import { References } from './facts';
import { useProgressText } from './messages';

const LevelsQuery = graphql(`
  query PlayerLevels($accountId: ID!, $after: String) {
    page: levelRecords(accountId: $accountId, first: 10, after: $after) {
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        levelId
        number
        attempts
        wrongAnswers
        paidHints
        firstClearedAt
      }
    }
  }
`);

const COUNTS = ['attempts', 'wrongAnswers', 'paidHints'] as const;

export function LevelRecords({ record }: SlotProps) {
  const t = useProgressText();
  return (
    <PagedCard
      title={t('levels')}
      query={LevelsQuery}
      variables={{ accountId: asText(record?.id) }}
      empty={<p className="p-4 text-muted">{t('noLevels')}</p>}
    >
      {(levels) => (
        <Table label={t('levels')}>
          <thead>
            <tr>
              <Th>{t('level')}</Th>
              <Th>{t('firstCleared')}</Th>
              {COUNTS.map((name) => (
                <Th key={name} className="text-right">
                  {t(name)}
                </Th>
              ))}
            </tr>
          </thead>
          <tbody>
            {levels.map((level) => (
              <Tr key={level.levelId}>
                <Td>
                  <div className="flex items-center gap-3">
                    <span className="min-w-5 text-muted tabular-nums">{level.number}</span>
                    <References type="Level" ids={[level.levelId]} />
                  </div>
                </Td>
                <Td>
                  {level.firstClearedAt ? (
                    <Time value={level.firstClearedAt} compact />
                  ) : (
                    <span className="text-muted">—</span>
                  )}
                </Td>
                {COUNTS.map((name) => (
                  <Td key={name} className="text-right tabular-nums">
                    {level[name]}
                  </Td>
                ))}
              </Tr>
            ))}
          </tbody>
        </Table>
      )}
    </PagedCard>
  );
}
