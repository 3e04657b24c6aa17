import { useState } from 'react';
import { csvExport, PagedCard } from '../../../../console';
import { FieldValue, type Field } from '../../../../fields';
import type { RepairInput } from '../../../../generated/graphql';
import { Checkbox, EmptyState, Table, Td, Th, Tr } from '../../../../ui';
import { Amounts } from '../amounts';
import { useRepairText } from '../messages';
import { PlayersQuery } from './documents';

const Export = csvExport('AffectedPlayer', 'exportAffectedPlayers', 'affected-players').component;
const COLUMNS = { gained: 'gained', paid: 'paid', taken: 'toTake', given: 'toGive', shortfall: 'shortfall' } as const;
const PARTS = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];
const PLAYER: Field = {
  name: 'accountId',
  type: 'reference',
  reference: 'Account',
  label: { en: '', zh: '' },
  required: true,
};

export function PlayersCard({ input }: { input: RepairInput }) {
  const t = useRepairText();
  const [onlyShort, setOnlyShort] = useState(false);
  const variables = { input, onlyShort };
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-center gap-3">
        <h2 className="mr-auto font-semibold">{t('eachPlayer')}</h2>
        <Checkbox checked={onlyShort} onChange={(event) => setOnlyShort(event.target.checked)}>
          {t('onlyShort')}
        </Checkbox>
        <Export query={{ input }} />
      </div>
      <PagedCard
        key={JSON.stringify(variables)}
        query={PlayersQuery}
        variables={variables}
        empty={<EmptyState icon="circle-check" title={t('nobodyShort')} />}
      >
        {(players) => (
          <Table label={t('eachPlayer')}>
            <thead>
              <tr>
                <Th>{t('player')}</Th>
                {PARTS.map((part) => (
                  <Th key={part}>{t(COLUMNS[part])}</Th>
                ))}
              </tr>
            </thead>
            <tbody>
              {players.map((player) => (
                <Tr key={player.accountId}>
                  <Td>
                    <FieldValue field={PLAYER} value={player.accountId} />
                  </Td>
                  {PARTS.map((part) => (
                    <Td key={part}>
                      <Amounts value={player[part]} />
                    </Td>
                  ))}
                </Tr>
              ))}
            </tbody>
          </Table>
        )}
      </PagedCard>
    </div>
  );
}
