import { Loading } from '../../../console';
import { Page } from '../../../ui';
import { useMaintenance } from './documents';
import { useText } from './messages';
import { MinimumVersions, PastWindows, Testers } from './panels';
import { ScheduledWindow } from './scheduled-window';
import { StateCard } from './state-card';

export default function MaintenancePage() {
  const t = useText();
  const { maintenance, error, refetch } = useMaintenance();
  return (
    <Page narrow title={t('title')} description={t('description')}>
      {maintenance ? <StateCard current={maintenance.current} /> : <Loading error={error} onRetry={refetch} />}
      {maintenance?.scheduled.map((window) => (
        <ScheduledWindow key={window.id} window={window} />
      ))}
      <div className="grid items-start gap-5 md:auto-cols-fr md:grid-flow-col">
        <Testers />
        <MinimumVersions />
      </div>
      {/* A window that the clock ends joins the history without a mutation that would refresh it. */}
      <PastWindows key={maintenance?.current?.id} />
    </Page>
  );
}
