import { useEffect } from 'react';
import { NavigationType, useBeforeUnload, useBlocker } from 'react-router';
import { Button, Dialog, DialogActions } from '../../ui';
import { useConsoleText } from '../messages';

const FINISHED = 'form-finished';

/** Options for `navigate` after a form's row was created or deleted, when there is nothing left to lose. */
export const pastLeaveGuard = { state: FINISHED, replace: true };

let mountedGuards = 0;

/** For a button that writes and then leaves the page, which has to ask before it writes. */
export const hasUnsavedEdits = () => mountedGuards > 0;

/** While it is mounted, leaving the page asks first. */
export function LeaveGuard() {
  const t = useConsoleText();
  const blocker = useBlocker(({ currentLocation, nextLocation, historyAction }) => {
    const finished = historyAction === NavigationType.Replace && nextLocation.state === FINISHED;
    return !finished && currentLocation.pathname !== nextLocation.pathname;
  });
  useEffect(() => {
    mountedGuards++;
    return () => {
      mountedGuards--;
    };
  }, []);
  useBeforeUnload((event) => event.preventDefault());
  if (blocker.state !== 'blocked') return null;
  return (
    <Dialog title={t('leaveTitle')} description={t('leaveHint')} onClose={blocker.reset}>
      <DialogActions>
        <Button onClick={blocker.reset}>{t('stay')}</Button>
        <Button variant="danger" onClick={blocker.proceed}>
          {t('leave')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
