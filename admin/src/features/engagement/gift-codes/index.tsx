import type { ComponentProps } from 'react';
import { action, csvExport, detail, tablePanel, useCan, type ConsoleFeature } from '../../../console';
import { badgeCell, FieldGrid, type Row } from '../../../fields';
import { partsOf } from '../../economy/rewards';
import { Ceiling } from '../../economy/wallet';
import { useHasSegments } from '../../players/segments';

const Export = csvExport('GiftCode', 'exportGiftCodes', 'gift-codes').component;

function RewardCeiling({ values }: { values: Row }) {
  return <Ceiling amounts={partsOf(values.reward).map(({ amount }) => amount)} />;
}

const ORDER = ['name', 'code', 'maxRedemptions', 'count', 'reward', 'startsAt', 'endsAt', 'segmentId'];

/** The inputs inherit their window, which would otherwise come first. A batch's size is fixed. */
function Form({ fields, record, ...form }: ComponentProps<typeof FieldGrid> & { record: Row }) {
  const asksSegment = useHasSegments() || Boolean(record.segmentId);
  const unasked = [record.isBatch && 'maxRedemptions', !asksSegment && 'segmentId'];
  const asked = fields.filter(({ name }) => !unasked.includes(name));
  return <FieldGrid {...form} fields={asked.toSorted((a, b) => ORDER.indexOf(a.name) - ORDER.indexOf(b.name))} />;
}

const CREATION = {
  Form,
  Preview: RewardCeiling,
  confirm: { en: 'Create', zh: '创建' },
  done: { en: 'Gift code created', zh: '礼包码已创建' },
  goTo: ({ id }: { id: string }) => `/gift-codes/${id}`,
};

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
            'segmentId',
            'authorName',
            'createdAt',
          ],
        },
      ],
    }),
  ],
  actions: [
    action('createGiftCode', { ...CREATION, result: ['id'] }),
    action('createGiftCodeBatch', { ...CREATION, result: ['id'] }),
    action('updateGiftCode', { Form, confirm: { en: 'Save', zh: '保存' }, done: { en: 'Saved', zh: '已保存' } }),
  ],
  widgets: {
    giftCodeState: { Cell: badgeCell({ LIVE: 'success', SCHEDULED: 'accent', ON_HOLD: 'warning', OFF: 'warning' }) },
  },
} satisfies ConsoleFeature;
