import { useState } from 'react';
import { useSubmission } from '../../../../console';
import { Alert, Button, Checkbox, Dialog, DialogActions } from '../../../../ui';
import { useCeilingMessage } from '../compose/use-ceiling-message';
import { useNumber } from '../use-number';
import type { Review } from './documents';
import { useReviewText } from './messages';
import { ReviewSummary } from './review-summary';
import { TestForm } from './test-form';
import { UnknownNames } from './unknown-names';

interface ReviewDialogProps {
  review: Review;
  onSend: (skipUnknown: boolean) => Promise<void>;
  onClose: () => void;
}

export function ReviewDialog({ review, onSend, onClose }: ReviewDialogProps) {
  const t = useReviewText();
  const number = useNumber();
  const ceilingMessage = useCeilingMessage();
  const [skip, setSkip] = useState(false);
  const [acceptedGiftId, setAcceptedGiftId] = useState<string>();
  const { submit, pending, message } = useSubmission([], ceilingMessage);
  const { input, isScheduled } = review;
  const { recipientCount: count, isEstimate, unknownNames, earlierGift } = review.preview;
  const mayGrow = Boolean(input.audience.includeLaterSignUps) || (isScheduled && !input.audience.players);
  const hasNobody = count === 0 && !mayGrow && !isEstimate;
  return (
    <Dialog wide title={t('title')} description={input.title} onClose={pending ? undefined : onClose}>
      <ReviewSummary review={review} />
      {unknownNames.length > 0 && (
        <UnknownNames names={unknownNames} skip={skip} onSkip={count > 0 ? setSkip : undefined} onCorrect={onClose} />
      )}
      {earlierGift && (
        <Checkbox
          checked={acceptedGiftId === earlierGift.id}
          onChange={({ target }) => setAcceptedGiftId(target.checked ? earlierGift.id : undefined)}
        >
          {t('giveAgain')}
        </Checkbox>
      )}
      {hasNobody && unknownNames.length === 0 && <Alert tone="warning">{t('nobody')}</Alert>}
      <TestForm input={input} />
      {message && <Alert>{message}</Alert>}
      <DialogActions>
        <Button disabled={pending} onClick={onClose}>
          {t('back')}
        </Button>
        <Button
          variant="primary"
          icon={isScheduled ? 'clock' : 'send'}
          loading={pending}
          disabled={
            hasNobody ||
            (earlierGift !== null && acceptedGiftId !== earlierGift.id) ||
            (unknownNames.length > 0 && !skip)
          }
          onClick={(event) => void submit(event, {}, () => onSend(skip))}
        >
          {isScheduled ? t('schedule') : isEstimate ? t('sendToSegment') : t('send', { count, number: number(count) })}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
