import {
  ActionButtons,
  csvExport,
  DetailLayout,
  FactsCard,
  RecordTable,
  ResourceFrame,
  useRefresh,
} from '../../../console';
import { asText, FieldValue, isBlank, useSourceOfType, type Row, type Source } from '../../../fields';
import { Alert, Card, Progress } from '../../../ui';
import { EffectFigures } from './effect-figures';
import { useRepairText } from './messages';

const Export = csvExport('RepairResult', 'exportRepairResults', 'repair-results').component;
const FACTS = [
  ...['cause', 'fromVersion', 'toVersion', 'remedy', 'rightAmount', 'currencyId'],
  ...['apologyId', 'authorName', 'createdAt', 'reason'],
];

export function RepairPage({ source, id }: { source: Source; id: string }) {
  const t = useRepairText();
  const results = useSourceOfType('RepairResult');
  const state = source.fields.find(({ name }) => name === 'state');
  const side = (repair: Row) => (
    <FactsCard
      title={t('details')}
      source={source}
      record={repair}
      names={FACTS.filter((name) => !isBlank(repair[name]))}
    />
  );
  return (
    <ResourceFrame
      source={source}
      id={id}
      badge={(repair) => state && <FieldValue field={state} value={repair.state} />}
      actions={(repair) => (
        <>
          <Export query={{ repairId: id }} />
          <ActionButtons source={source} record={repair} />
        </>
      )}
    >
      {(repair) => (
        <DetailLayout type="Repair" record={repair} side={side(repair)}>
          <Outcome repair={repair} />
          {results && <RecordTable source={results} fixed={{ repairId: id }} pageSize={25} />}
        </DetailLayout>
      )}
    </ResourceFrame>
  );
}

function Outcome({ repair }: { repair: Row }) {
  const t = useRepairText();
  useRefresh(repair.state === 'RUNNING' ? 1000 : undefined);
  const [done, count] = [Number(repair.doneCount), Number(repair.playerCount)];
  const hasFailed = repair.state === 'FAILED';
  return (
    <>
      {Boolean(repair.error) && (
        <Alert tone={hasFailed ? 'danger' : 'warning'} title={t(hasFailed ? 'failed' : 'retrying')}>
          {asText(repair.error)}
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
