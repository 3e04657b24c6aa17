import { useMutation } from '@apollo/client/react';
import { useErrorMessage, useRequestId } from '../../../../console';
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
  const requestId = useRequestId();
  const [discard, { loading, error }] = useMutation(Discard, {
    onCompleted({ discardChanges: { count } }) {
      toast.success(t('discarded', { count }));
      onDiscarded();
    },
  });
  const { fingerprint, only, totalCount: count } = scope;

  function confirm() {
    discard({ variables: { fingerprint, only, requestId: requestId({ fingerprint, only }) } }).catch(scope.reload);
  }

  return (
    <Dialog title={t('discardTitle', { count })} description={t('discardHelp')} onClose={onClose}>
      <ChangeCounts counts={scope.counts} />
      {error && (
        <Alert title={isConflict(error) ? t('moved') : undefined}>
          {isConflict(error) ? t('movedHelp') : errorMessage(error)}
        </Alert>
      )}
      <DialogActions onCancel={onClose}>
        <Button variant="danger" loading={loading} disabled={scope.stale} onClick={confirm}>
          {t('discard', { count })}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
