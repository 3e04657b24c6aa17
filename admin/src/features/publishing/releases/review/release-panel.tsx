import { useState } from 'react';
import { Slots, useCan } from '../../../../console';
import { Button, Card } from '../../../../ui';
import { ChangeCounts } from '../changes/change-counts';
import { DiscardDialog } from './discard-dialog';
import { useReviewText } from './messages';
import { PublishForm, type PublishFormProps } from './publish-form';

interface ReleasePanelProps extends PublishFormProps {
  draftCount: number;
  onClearSelection: () => void;
  onDiscarded: () => void;
}

export function ReleasePanel({ draftCount, onClearSelection, onDiscarded, ...form }: ReleasePanelProps) {
  const t = useReviewText();
  const can = useCan();
  const [discarding, setDiscarding] = useState(false);
  const { scope } = form;
  const selection = { only: scope.only, fingerprint: scope.fingerprint };
  return (
    <Card
      className="lg:sticky lg:top-16"
      title={scope.only ? t('selected', { count: scope.only.length, total: draftCount }) : t('all')}
      actions={
        scope.only && (
          <Button variant="ghost" size="sm" onClick={onClearSelection}>
            {t('clear')}
          </Button>
        )
      }
    >
      <ChangeCounts counts={scope.counts} />
      <div className="mt-4 space-y-2 border-t pt-4">
        {can('content.publish') ? <PublishForm {...form} /> : <p className="text-muted">{t('cannotPublish')}</p>}
        <Slots type="PendingChanges" place="review" query={!scope.stale && scope.totalCount ? selection : undefined} />
        {can('content.write') && (
          <Button icon="undo-2" className="w-full" disabled={!scope.totalCount} onClick={() => setDiscarding(true)}>
            {t(scope.only ? 'discardSelected' : 'discardAll')}
          </Button>
        )}
      </div>
      {discarding && <DiscardDialog scope={scope} onDiscarded={onDiscarded} onClose={() => setDiscarding(false)} />}
    </Card>
  );
}
