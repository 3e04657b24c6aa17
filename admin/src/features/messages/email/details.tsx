import { detail } from '../../../console';
import { composePath } from './paths';
import { PreviewCard } from './preview-card';
import { usePreview } from './use-preview';

const REFRESH_MS: Partial<Record<string, number>> = { QUEUED: 1500, SENDING: 1500, RETRYING: 15_000 };

export const deliveryDetail = detail('EmailDelivery', {
  refresh: ({ state }) => REFRESH_MS[state],
  main: [
    {
      title: { en: 'Delivery', zh: '投递情况' },
      filled: true,
      facts: ['accountId', 'address', 'state', 'tries', 'nextTryAt', 'failure', 'failureDetail', 'sentAt'],
    },
    {
      title: { en: 'Message', zh: '邮件内容' },
      filled: true,
      facts: ['body', 'templateName', 'senderName', 'createdAt', 'messageId'],
    },
  ],
});

export const templateDetail = detail('EmailTemplate', {
  offers: [
    {
      label: { en: 'Use template', zh: '使用模板' },
      icon: 'send',
      look: 'primary',
      to: ({ id }) => composePath({ template: id }),
    },
  ],
  main: [
    function TemplatePreview({ record: { subject, body } }) {
      return <PreviewCard {...usePreview({ subject, body })} />;
    },
    { facts: ['id', 'variables', 'updatedBy', 'updatedAt'] },
  ],
});
