import { useState } from 'react';
import { Link } from 'react-router';
import { Alert, ButtonLink, Page } from '../../../../ui';
import { OpenChangeSets } from '../change-sets/open-change-sets';
import { DraftReview } from './draft-review';
import { HeldEdits } from './held-edits';
import { useReviewText } from './messages';
import type { Published } from './publish-form';

export function ReviewPage() {
  const t = useReviewText();
  const [note, setNote] = useState('');
  const [published, setPublished] = useState<Published>();
  // Each publish or discard starts a new review: first page, no selection, nothing seen yet.
  const [round, setRound] = useState(0);
  const startAgain = () => setRound(round + 1);

  function showPublished(release: Published) {
    setPublished(release);
    setNote('');
    startAgain();
  }

  return (
    <Page
      title={t('title')}
      description={t('description')}
      actions={
        <ButtonLink icon="eye" to="/preview?content=draft">
          {t('preview')}
        </ButtonLink>
      }
    >
      {published && (
        <Alert tone="success" title={t('published', published)}>
          {t('publishedHelp', { count: published.changeCount })}{' '}
          <Link to={`/releases/${published.version}`} className="font-medium underline">
            {t('viewRelease')}
          </Link>
        </Alert>
      )}
      <OpenChangeSets />
      <HeldEdits />
      <DraftReview
        key={round}
        note={note}
        onNoteChange={setNote}
        onPublished={showPublished}
        onDiscarded={startAgain}
      />
    </Page>
  );
}
