import { QRCodeSVG } from 'qrcode.react';
import { useState } from 'react';
import { asList, asRow, asText, type Row } from '../../../fields';
import { CopyButton } from '../../../ui';
import { useText } from './messages';
import { MutationForm } from './mutation-form';

/** The password, then the QR code and a first code. */
export function Enrolment({ onEnrolled, onCancel }: { onEnrolled: (codes: string[]) => void; onCancel?: () => void }) {
  const t = useText();
  const [enrolment, setEnrolment] = useState<Row>();
  if (!enrolment) {
    return (
      <MutationForm
        mutation="beginTotpEnrolment"
        submitLabel={t('next')}
        onDone={(result) => setEnrolment(asRow(result))}
        onCancel={onCancel}
      />
    );
  }
  const secret = asText(enrolment.secret);
  return (
    <div className="space-y-4">
      <p>{t('scan')}</p>
      <QRCodeSVG
        value={asText(enrolment.uri)}
        title={t('qrCode')}
        size={192}
        marginSize={4}
        className="mx-auto rounded-md border"
      />
      <div>
        <p className="mb-1.5 text-xs text-muted">{t('orType')}</p>
        <div className="flex items-center gap-2 rounded-md border bg-subtle py-1 pr-1 pl-3">
          <code className="flex-1 text-xs wrap-anywhere select-all">{secret}</code>
          <CopyButton text={secret} />
        </div>
      </div>
      <MutationForm
        mutation="enableTotp"
        submitLabel={t('turnOn')}
        onDone={(codes) => onEnrolled(asList(codes).map(asText))}
        onCancel={onCancel}
      />
    </div>
  );
}
