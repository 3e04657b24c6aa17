import { detail, type PartProps, type Types } from '../../../../console';
import { TypeValue } from '../../../../fields';
import { Card } from '../../../../ui';
import { partsOf } from '../../../economy/rewards';
import { AttachmentTotals } from '../attachment-totals';
import { AudienceWords } from '../audience-words';
import { useMailText } from '../messages';
import { Delivery } from './delivery';
import { MailText } from './mail-text';

const REFRESH_MS: Partial<Record<string, number>> = { SENDING: 1000, SCHEDULED: 5000, HELD: 5000 };

export const mailDetail = detail('Mail', {
  refresh: ({ state }) => REFRESH_MS[state],
  badges: ['state'],
  main: [Delivery, MailText, Attachments],
  side: [Recipients, { facts: ['sendAt', 'expiresAt', 'channel', 'senderName'] }],
});

function Recipients({ record: mail }: PartProps<Types['Mail']>) {
  const t = useMailText();
  return (
    <Card title={t('recipients')}>
      {mail.accountId ? (
        <TypeValue type="Mail" name="accountId" row={mail} />
      ) : (
        <AudienceWords audience={{ ...mail, everyone: mail.audience === 'EVERYONE' }} count={mail.plannedCount} />
      )}
    </Card>
  );
}

function Attachments({ record: { reward, claimedCount } }: PartProps<Types['Mail']>) {
  const t = useMailText();
  if (!reward) return null;
  const lines = partsOf(reward).map((line) => ({ ...line, each: line.amount, total: line.amount * claimedCount }));
  return (
    <Card flush title={t('attachments')}>
      <AttachmentTotals totalLabel={t('paidSoFar')} lines={lines} />
    </Card>
  );
}
