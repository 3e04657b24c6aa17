import { useState } from 'react';
import { textOf, useViewer } from '../../../console';
import { useLocalize } from '../../../fields';
import { Card, Page, toast } from '../../../ui';
import { useText } from './messages';
import { MutationForm } from './mutation-form';
import { TwoStepCard } from './two-step-card';

export default function MyAccountPage() {
  const t = useText();
  const localize = useLocalize();
  const { username, roleName } = useViewer();
  const [changes, setChanges] = useState(0);
  function passwordChanged() {
    toast.success(t('passwordChanged'));
    setChanges(changes + 1);
  }
  return (
    <Page narrow title={t('title')} description={`${username} · ${localize(textOf(roleName, { en: roleName }))}`}>
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <Card title={t('password')}>
          <p className="mb-4 text-muted">{t('passwordHint')}</p>
          <MutationForm
            key={changes}
            mutation="changeOwnPassword"
            submitLabel={t('changePassword')}
            onDone={passwordChanged}
          />
        </Card>
        <TwoStepCard />
      </div>
    </Page>
  );
}
