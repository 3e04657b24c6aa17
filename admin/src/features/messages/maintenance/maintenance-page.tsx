import { Link } from 'react-router';
import { Loading } from '../../../console';
import { asText, recordPath, useSourceOfType } from '../../../fields';
import { Badge, Page } from '../../../ui';
import { useMaintenance } from './documents';
import { useText } from './messages';
import { PastWindows } from './past-windows';
import { RuleCard } from './rule-card';
import { ScheduledWindow } from './scheduled-window';
import { StateCard } from './state-card';

export default function MaintenancePage() {
  const t = useText();
  const { maintenance, error, refetch } = useMaintenance();
  const players = useSourceOfType('Account');
  const testers = useSourceOfType('MaintenanceTester');
  const minimums = useSourceOfType('MinimumVersion');
  return (
    <Page narrow title={t('title')} description={t('description')}>
      {maintenance ? <StateCard current={maintenance.current} /> : <Loading error={error} onRetry={refetch} />}
      {maintenance?.scheduled.map((window) => (
        <ScheduledWindow key={window.id} window={window} />
      ))}
      <div className="grid items-start gap-5 md:auto-cols-fr md:grid-flow-col">
        {testers?.list && (
          <RuleCard source={testers} list={testers.list}>
            {({ id, name }) =>
              players ? (
                <Link className="link" to={recordPath(players, asText(id))}>
                  {asText(name)}
                </Link>
              ) : (
                asText(name)
              )
            }
          </RuleCard>
        )}
        {minimums?.list && (
          <RuleCard source={minimums} list={minimums.list}>
            {({ platform, version, storeUrl }) => (
              <>
                <span className="mr-2 font-medium">{asText(platform)}</span>
                <Badge>≥ {asText(version)}</Badge>
                <p className="text-xs text-muted">{asText(storeUrl)}</p>
              </>
            )}
          </RuleCard>
        )}
      </div>
      {/* A window that the clock ends joins the history without a mutation that would refresh it. */}
      <PastWindows key={maintenance?.current?.id} />
    </Page>
  );
}
