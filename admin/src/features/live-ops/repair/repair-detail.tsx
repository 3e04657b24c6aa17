import { csvExport, detail, tablePanel, type PartProps, type Types } from '../../../console';
import { Alert, Card, Progress } from '../../../ui';
import { EffectFigures } from './effect-figures';
import { useRepairText } from './messages';

const Export = csvExport('RepairResult', 'exportRepairResults', 'repair-results').component;

export const repairDetail = detail('Repair', {
  refresh: ({ state }) => (state === 'RUNNING' ? 1000 : undefined),
  badges: ['state'],
  Buttons: ({ record }) => <Export query={{ repairId: record.id }} />,
  main: [Outcome, tablePanel({ query: 'repairResults', by: 'repairId', title: false, inUrl: true, pageSize: 25 })],
  side: [
    {
      filled: true,
      facts: [
        'cause',
        'fromVersion',
        'toVersion',
        'overlayId',
        'paidEach',
        'remedy',
        'rightAmount',
        'currencyId',
        'apologyId',
        'authorName',
        'createdAt',
        'reason',
      ],
    },
  ],
});

function Outcome({ record: repair }: PartProps<Types['Repair']>) {
  const t = useRepairText();
  const { doneCount: done, playerCount: count } = repair;
  const hasFailed = repair.state === 'FAILED';
  return (
    <>
      {repair.error && (
        <Alert tone={hasFailed ? 'danger' : 'warning'} title={t(hasFailed ? 'failed' : 'retrying')}>
          {repair.error}
        </Alert>
      )}
      <Card flush>
        <EffectFigures effect={repair} />
        <div className="border-t px-4 py-3">
          <Progress label={t('progress', { done, count })} value={done} max={count} />
        </div>
      </Card>
    </>
  );
}
