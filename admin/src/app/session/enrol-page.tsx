import { Suspense } from 'react';
import { RequiredEnrolment } from '../../features/team/my-account';
import { Button, Skeleton } from '../../ui';
import { useAppText } from '../messages';
import { EntryPage } from './entry-page';
import { useSessionText } from './messages';
import { useSignOut } from './use-sign-out';

/** Takes the console's place while the team policy requires TOTP and the viewer has none. */
export function EnrolPage() {
  const t = useSessionText();
  const app = useAppText();
  const signOut = useSignOut();
  return (
    <EntryPage
      title={t('enrol')}
      description={t('enrolHint')}
      footer={
        <Button variant="ghost" icon="log-out" onClick={() => void signOut()}>
          {app('signOut')}
        </Button>
      }
    >
      <Suspense fallback={<Skeleton rows={2} />}>
        <RequiredEnrolment />
      </Suspense>
    </EntryPage>
  );
}
