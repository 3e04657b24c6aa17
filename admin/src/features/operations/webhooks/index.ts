import { detail, tablePanel, type ConsoleFeature } from '../../../console';

export default {
  details: [
    detail('Webhook', {
      wide: true,
      refresh: ({ lastState }) => (lastState === 'QUEUED' || lastState === 'SENDING' ? 1000 : 5000),
      actions: { shown: 2 },
      main: [
        { title: false, facts: ['kinds', 'enabled', 'createdAt'] },
        tablePanel({ query: 'webhookDeliveries', by: 'webhookId' }),
      ],
    }),
  ],
} satisfies ConsoleFeature;
