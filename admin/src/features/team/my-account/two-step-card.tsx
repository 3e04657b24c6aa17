import { useState } from 'react';
import { useViewer } from '../../../console';
import { asList, asText } from '../../../fields';
import { Badge, Button, Card, Dialog } from '../../../ui';
import { Enrolment } from './enrolment';
import { useText } from './messages';
import { MutationForm } from './mutation-form';
import { RecoveryCodes } from './recovery-codes';

type Step = 'setUp' | 'replaceCodes' | 'turnOff';

function StepDialog({ step, onClose }: { step: Step; onClose: () => void }) {
  const t = useText();
  const { totpRequired, reload } = useViewer();
  const [codes, setCodes] = useState<string[]>();
  function finish() {
    void reload();
    onClose();
  }

  if (codes) {
    return (
      <Dialog key="codes" title={t('twoStep')}>
        <RecoveryCodes codes={codes} onSaved={finish} />
      </Dialog>
    );
  }
  if (step === 'setUp') {
    return (
      <Dialog title={t('twoStep')} onClose={onClose}>
        <Enrolment onEnrolled={setCodes} onCancel={onClose} />
      </Dialog>
    );
  }
  if (step === 'turnOff') {
    return (
      <Dialog
        title={t('twoStep')}
        description={t(totpRequired ? 'turnOffRequiredHint' : 'turnOffHint')}
        onClose={onClose}
      >
        <MutationForm mutation="disableTotp" submitLabel={t(step)} danger onDone={finish} onCancel={onClose} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t(step)} description={t('replaceCodesHint')} onClose={onClose}>
      <MutationForm
        mutation="renewRecoveryCodes"
        submitLabel={t(step)}
        onDone={(result) => setCodes(asList(result).map(asText))}
        onCancel={onClose}
      />
    </Dialog>
  );
}

export function TwoStepCard() {
  const t = useText();
  const { totpEnabled, recoveryCodesLeft } = useViewer();
  const [step, setStep] = useState<Step>();
  const offered: Step[] = totpEnabled ? ['replaceCodes', 'turnOff'] : ['setUp'];
  return (
    <Card
      title={t('twoStep')}
      actions={<Badge tone={totpEnabled ? 'success' : 'neutral'}>{t(totpEnabled ? 'on' : 'off')}</Badge>}
    >
      <p className="text-muted">{t('twoStepHint')}</p>
      {totpEnabled && <p className="mt-2">{t('codesLeft', { count: recoveryCodesLeft })}</p>}
      <div className="mt-4 flex flex-wrap gap-2">
        {offered.map((name) => (
          <Button key={name} variant={totpEnabled ? 'secondary' : 'primary'} onClick={() => setStep(name)}>
            {t(name)}
          </Button>
        ))}
      </div>
      {step && <StepDialog step={step} onClose={() => setStep(undefined)} />}
    </Card>
  );
}
