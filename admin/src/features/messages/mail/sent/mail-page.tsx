import { ActionButtons, DetailLayout, FactsCard, ResourceFrame } from '../../../../console';
import { FieldValue, type Row, type Source } from '../../../../fields';
import { Card } from '../../../../ui';
import { partsOf } from '../../../economy/rewards';
import { AttachmentTotals } from '../attachment-totals';
import { AudienceWords } from '../audience-words';
import { useMailText } from '../messages';
import { Delivery } from './delivery';
import { MailText } from './mail-text';

export function MailPage({ source, id }: { source: Source; id: string }) {
  const t = useMailText();
  function valueOf(mail: Row, name: string) {
    const field = source.fields.find((candidate) => candidate.name === name);
    return field && <FieldValue field={field} value={mail[name]} parent={mail} />;
  }
  const side = (mail: Row) => (
    <>
      <Card title={t('recipients')}>
        {mail.accountId ? (
          valueOf(mail, 'accountId')
        ) : (
          <AudienceWords
            audience={{ ...mail, everyone: mail.audience === 'EVERYONE' }}
            count={Number(mail.plannedCount)}
          />
        )}
      </Card>
      <FactsCard
        title={t('details')}
        source={source}
        record={mail}
        names={['sendAt', 'expiresAt', 'channel', 'senderName']}
      />
    </>
  );
  return (
    <ResourceFrame
      source={source}
      id={id}
      badge={(mail) => valueOf(mail, 'state')}
      actions={(mail) => <ActionButtons source={source} record={mail} />}
    >
      {(mail, reload) => (
        <DetailLayout type="Mail" record={mail} side={side(mail)}>
          <Delivery mail={mail} reload={reload} />
          <MailText mail={mail} />
          {Boolean(mail.reward) && (
            <Card flush title={t('attachments')}>
              <AttachmentTotals
                totalLabel={t('paidSoFar')}
                lines={partsOf(mail.reward).map((line) => ({
                  ...line,
                  each: line.amount,
                  total: line.amount * Number(mail.claimedCount),
                }))}
              />
            </Card>
          )}
        </DetailLayout>
      )}
    </ResourceFrame>
  );
}
