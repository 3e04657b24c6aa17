import { useState } from 'react';
import { useViewer } from '../../../console';
import { Enrolment } from './enrolment';
import { RecoveryCodes } from './recovery-codes';

export default function RequiredEnrolment() {
  const { reload } = useViewer();
  const [codes, setCodes] = useState<string[]>();
  return codes ? <RecoveryCodes codes={codes} onSaved={() => void reload()} /> : <Enrolment onEnrolled={setCodes} />;
}
