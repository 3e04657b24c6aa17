import { LeaveGuard, useMessageForm } from '../../../console';
import type { Row } from '../../../fields';
import { Alert, Button, Card } from '../../../ui';
import { useHasSegments } from '../../players/segments';
import { useText } from './messages';

const BLANK = { title: '', body: '', translations: [], important: false, enabled: true };

interface AnnouncementFormProps {
  /** Without it, the form creates one. */
  record?: Row;
  onSaved: () => unknown;
  onConflict?: () => Promise<unknown>;
}

export function AnnouncementForm({ record, onSaved, onConflict }: AnnouncementFormProps) {
  const t = useText();
  const asksSegment = useHasSegments() || Boolean(record?.segmentId);
  const form = useMessageForm(record ? 'updateAnnouncement' : 'createAnnouncement', record ?? BLANK, {
    omitted: [...(record ? ['enabled'] : []), ...(asksSegment ? [] : ['segmentId'])],
  });
  const isOvertaken = !form.pending && form.base.revision !== record?.revision;
  const target = record ? { id: record.id, revision: record.revision } : {};
  return (
    <form noValidate onSubmit={(event) => form.save(event, target, onSaved, onConflict)} className="space-y-4">
      {isOvertaken && <Alert tone="warning">{t('changedMeanwhile')}</Alert>}
      {form.message && !isOvertaken && <Alert>{form.message}</Alert>}
      <Card flush>
        <div className="p-4 sm:p-5">{form.inputs}</div>
        <div className="sticky bottom-0 flex items-center justify-between gap-3 border-t bg-subtle px-4 py-2.5 sm:px-5">
          <span className="text-muted">{t('atOnce')}</span>
          <Button type="submit" variant="primary" loading={form.pending} disabled={record && !form.isDirty}>
            {record ? t(isOvertaken ? 'saveAnyway' : 'save') : t('create')}
          </Button>
        </div>
      </Card>
      {form.isDirty && <LeaveGuard />}
    </form>
  );
}
