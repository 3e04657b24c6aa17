import { useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { Loading } from '../../../../console';
import { asText, type Row } from '../../../../fields';
import { Page } from '../../../../ui';
import { useRepairText } from '../messages';
import { fromParams, toParams } from './choices';
import { CausesQuery } from './documents';
import { OverlayLeads } from './overlay-leads';
import { PlanPreview } from './plan-preview';
import { AFRESH, ScopeCard } from './scope-card';

export default function PlanPage() {
  const t = useRepairText();
  const [params, setParams] = useSearchParams();
  const [choices, setChoices] = useState(() => fromParams(params));
  const { data, error, refetch } = useQuery(CausesQuery);
  const causes = data?.repairableCauses ?? [];
  const cause = causes.find((each) => each.cause === choices.cause) ?? causes[0];

  function onChange(patch: Row) {
    const next = { ...choices, ...patch };
    setChoices(next);
    setParams(toParams(next), { replace: true, preventScrollReset: true });
  }

  return (
    <Page narrow title={t('newRepair')} description={t('newRepairHelp')} back={{ to: '/repairs', label: t('repairs') }}>
      {cause ? (
        <>
          {Boolean(choices.overlayId) && !choices.subjectId && (
            <OverlayLeads overlayId={asText(choices.overlayId)} onChoose={(lead) => onChange({ ...AFRESH, ...lead })} />
          )}
          <ScopeCard causes={causes} cause={cause} choices={{ ...choices, cause: cause.cause }} onChange={onChange} />
          <PlanPreview key={cause.cause} cause={cause} choices={choices} onChange={onChange} />
        </>
      ) : (
        <Loading error={error} onRetry={refetch} />
      )}
    </Page>
  );
}
