import { useReactiveVar } from '@apollo/client/react';
import { useViewer } from '../../console';
import { Dialog } from '../../ui';
import { refreshScreen, signInExpired } from '../client';
import { useAppText } from '../messages';
import { SignInForm } from './sign-in-form';

/** Signs in again over the page, which keeps what was typed on it. */
export function ExpiredDialog({ reloadSession }: { reloadSession: () => Promise<unknown> }) {
  const t = useAppText();
  const { username } = useViewer();
  if (!useReactiveVar(signInExpired)) return null;
  async function resume() {
    await reloadSession();
    signInExpired(false);
    refreshScreen();
  }
  return (
    <Dialog title={t('expired')} description={t('expiredHint')}>
      <SignInForm username={username} onSignedIn={resume} />
    </Dialog>
  );
}
