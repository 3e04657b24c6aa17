import { useAttempt, useErrorMessage, useWrite } from '../../../../console';
import { graphql } from '../../../../generated';
import { Alert, Button, Dialog, DialogActions, toast } from '../../../../ui';
import { ChangeCounts } from '../changes/change-counts';
import { useReviewText } from './messages';
import { isConflict, type Scope } from './use-review';

const Discard = graphql(`
  mutation DiscardReviewed($fingerprint: String!, $only: [ID!], $requestId: ID!) {
    discardChanges(fingerprint: $fingerprint, only: $only, requestId: $requestId) {
      count
    }
  }
`);

interface DiscardDialogProps {
  scope: Scope;
  onDiscarded: () => void;
  onClose: () => void;
}

export function DiscardDialog({ scope, onDiscarded, onClose }: DiscardDialogProps) {
  const t = useReviewText();
  const errorMessage = useErrorMessage();
  const write = useWrite();
  const { pending, error, attempt } = useAttempt();
  const { fingerprint, only, totalCount: count } = scope;

  async function discard() {
    const { discardChanges } = await write(Discard, { fingerprint, only });
    toast.success(t('discarded', discardChanges));
    onDiscarded();
  }

  return (
    <Dialog title={t('discardTitle', { count })} description={t('discardHelp')} onClose={onClose}>
      <ChangeCounts counts={scope.counts} />
      {Boolean(error) && (
        <Alert title={isConflict(error) ? t('moved') : undefined}>
          {isConflict(error) ? t('movedHelp') : errorMessage(error)}
        </Alert>
      )}
      <DialogActions onCancel={onClose}>
        <Button
          variant="danger"
          loading={pending}
          disabled={scope.stale}
          onClick={() => attempt(discard, scope.reload)}
        >
          {t('discard', { count })}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
