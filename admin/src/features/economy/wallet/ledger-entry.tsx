import { detail } from '../../../console';
import { FieldValue, referenceTo } from '../../../fields';

const isOfPurchase = ({ cause }: { cause: string }) => ['PURCHASE', 'REFUND'].includes(cause);
const isOfPayment = ({ cause }: { cause: string }) => /^(HOOK_)?PAYMENT/.test(cause);

export const ledgerEntry = detail('LedgerEntry', {
  badges: ['amount'],
  main: [
    {
      filled: true,
      facts: [
        ...([
          'id',
          'at',
          'accountId',
          'characterId',
          'currencyId',
          'amount',
          'balanceAfter',
          'cause',
          'subjectName',
        ] as const),
        { name: 'recordId', when: (entry) => !isOfPurchase(entry) && !isOfPayment(entry) },
        {
          name: 'recordId',
          when: isOfPayment,
          label: { en: 'Payment', zh: '充值记录' },
          Cell: ({ row }) => <FieldValue field={referenceTo('Payment')} value={row.recordId} />,
        },
        {
          name: 'recordId',
          when: isOfPurchase,
          label: { en: 'Purchase', zh: '购买记录' },
          Cell: ({ row }) => <FieldValue field={referenceTo('Purchase')} value={row.recordId} />,
        },
        'releaseVersion',
        'overlays',
        'actorName',
        'reason',
      ],
    },
  ],
});
