import { action, csvExport, detail, tablePanel, useCan, type ConsoleFeature } from '../../../console';
import { badgeCell, type Row } from '../../../fields';
import { partsOf } from '../../economy/rewards';
import { Ceiling } from '../../economy/wallet';

const Export = csvExport('GiftCode', 'exportGiftCodes', 'gift-codes').component;

function RewardCeiling({ values }: { values: Row }) {
  return <Ceiling amounts={partsOf(values.reward).map(({ amount }) => amount)} />;
}

const toItsPage = ({ id }: { id: string }) => `/gift-codes/${id}`;

export default {
  details: [
    detail('GiftCode', {
      badges: ['state'],
      actions: { shown: 2 },
      Buttons: function ExportButton({ record }) {
        return useCan()('codes.manage') && record.isBatch && <Export type="GiftCode" query={{ id: record.id }} />;
      },
      main: [tablePanel({ query: 'giftCodeRedemptions', by: 'giftCodeId' })],
      side: [
        {
          filled: true,
          copyable: ['code'],
          facts: [
            'code',
            'reward',
            { name: 'redemptionCount', of: 'maxRedemptions' },
            'startsAt',
            'endsAt',
            'authorName',
            'createdAt',
          ],
        },
      ],
    }),
  ],
  actions: [
    action('createGiftCode', { Preview: RewardCeiling, result: ['id'], goTo: toItsPage }),
    action('createGiftCodeBatch', { Preview: RewardCeiling, result: ['id'], goTo: toItsPage }),
  ],
  widgets: { giftCodeState: { Cell: badgeCell({ LIVE: 'success', SCHEDULED: 'accent', OFF: 'warning' }) } },
} satisfies ConsoleFeature;
