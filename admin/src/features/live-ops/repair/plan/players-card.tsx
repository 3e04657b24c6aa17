import { createContext, use, useState } from 'react';
import { csvExport, listPanel } from '../../../../console';
import { FieldValue, referenceTo } from '../../../../fields';
import type { RepairInput } from '../../../../generated/graphql';
import { Button, Checkbox } from '../../../../ui';
import { Amounts } from '../amounts';
import { useRepairText } from '../messages';

const Export = csvExport('AffectedPlayer', 'exportAffectedPlayers', 'affected-players').component;

const LeaveOutContext = createContext<((accountId: string) => void) | null>(null);

function LeaveOut({ accountId }: { accountId: string }) {
  const t = useRepairText();
  const leaveOut = use(LeaveOutContext);
  return (
    <Button size="sm" onClick={() => leaveOut?.(accountId)}>
      {t('leaveOut')}
    </Button>
  );
}

const Players = listPanel({
  query: 'affectedPlayers',
  args: (asked: { input: RepairInput; onlyShort: boolean }) => asked,
  title: false,
  pageSize: 25,
  columns: [
    {
      name: 'accountId',
      label: { en: 'Player', zh: '玩家' },
      Cell: ({ row }) => <FieldValue field={referenceTo('Account')} value={row.accountId} />,
    },
    { name: 'gained', label: { en: 'Gained', zh: '获得' }, Cell: ({ row }) => <Amounts value={row.gained} /> },
    { name: 'paid', label: { en: 'Paid', zh: '支付' }, Cell: ({ row }) => <Amounts value={row.paid} /> },
    { name: 'taken', label: { en: 'To take', zh: '将收回' } },
    { name: 'given', label: { en: 'To give', zh: '将退还' } },
    { name: 'shortfall' },
    {
      key: 'leaveOut',
      label: { en: 'Actions', zh: '操作' },
      Cell: ({ row }) => <LeaveOut accountId={row.accountId} />,
    },
  ],
  empty: { icon: 'circle-check', title: { en: 'No shortfalls here', zh: '没有未能收回的情况' } },
});

export function PlayersCard({ input, onLeaveOut }: { input: RepairInput; onLeaveOut: (accountId: string) => void }) {
  const t = useRepairText();
  const [onlyShort, setOnlyShort] = useState(false);
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-center gap-3">
        <h2 className="mr-auto font-semibold">{t('eachPlayer')}</h2>
        <Checkbox checked={onlyShort} onChange={(event) => setOnlyShort(event.target.checked)}>
          {t('onlyShort')}
        </Checkbox>
        <Export query={{ input }} />
      </div>
      <LeaveOutContext value={onLeaveOut}>
        <Players record={{ input, onlyShort }} />
      </LeaveOutContext>
    </div>
  );
}
