import { Suspense, useState, type ReactNode } from 'react';
import type { Conflict } from '../../../../common/merge';
import { FieldGrid, fieldsNamed, FieldValues, toInputRow, type Field, type Row } from '../../fields';
import { Alert, Button, Card, Skeleton } from '../../ui';
import type { FormPart } from '../feature';
import { useConsoleText } from '../messages';
import { LeaveGuard } from './leave-guard';
import { useEdits } from './use-edits';
import { useSubmission } from './use-submission';

interface SchemaFormProps {
  fields: Field[];
  record: Row;
  /** Present on a form that creates: it then sends every field, not only the changed ones. */
  createLabel?: string;
  /** Asked for once something has changed, and no part of the record: a reason, say. */
  extras?: Field[];
  part?: FormPart;
  /** Should resolve once `record` shows the result. `base` is the record that the edits started from. */
  onSave: (input: Row, base: Row, extras: Row) => Promise<unknown>;
  /** Says what changed underneath the edits, if anything did. */
  conflict?: (
    base: Row,
    changed: Field[],
    overwritten: Conflict[],
  ) => { notice: ReactNode; saveLabel: string } | undefined;
}

/** A page's form: errors at their fields, a bar to save from, and a question before leaving. */
export function SchemaForm({ fields, record, createLabel, extras = [], part, onSave, conflict }: SchemaFormProps) {
  const t = useConsoleText();
  const { base, changed, overwritten, stranded, values, change, reset } = useEdits(fields, record);
  const sent = createLabel ? fields : changed;
  const { errors, message, pending, submit, clear } = useSubmission([...sent, ...extras]);
  const [extraValues, setExtraValues] = useState<Row>({});
  const dirty = changed.length > 0;
  const clash = dirty && !pending ? conflict?.(base, changed, overwritten) : undefined;
  const inPart = part ? fieldsNamed(fields, [...part.fields, part.owns?.collection ?? '']) : [];

  function onChange(patch: Row) {
    change(patch);
    clear(patch);
  }

  async function save() {
    await onSave(toInputRow(sent, values, createLabel ? {} : record), base, extraValues);
    reset();
    setExtraValues({});
  }

  return (
    <form
      noValidate
      onSubmit={(event) => void submit(event, { ...values, ...extraValues }, save)}
      className="space-y-4"
    >
      {clash?.notice ?? (message && <Alert>{message}</Alert>)}
      {stranded.length > 0 && (
        <Alert tone="warning" title={t('stranded')}>
          <Card className="mt-2 text-ink">
            <FieldValues
              fields={stranded.map(({ field }) => field)}
              row={Object.fromEntries(stranded.map(({ field, value }) => [field.name, value]))}
            />
          </Card>
        </Alert>
      )}
      <Card flush>
        <div className="space-y-4 p-4 sm:p-5" inert={pending}>
          <FieldGrid fields={fields.filter((field) => !inPart.includes(field))} {...{ values, errors, onChange }} />
          {part && (
            <Suspense fallback={<Skeleton />}>
              <part.component fields={inPart} {...{ values, errors, onChange }} />
            </Suspense>
          )}
          {dirty && extras.length > 0 && (
            <FieldGrid
              fields={extras}
              values={extraValues}
              errors={errors}
              onChange={(patch) => {
                setExtraValues({ ...extraValues, ...patch });
                clear(patch);
              }}
            />
          )}
        </div>
        <div className="sticky bottom-0 flex flex-wrap items-center justify-end gap-2 border-t bg-subtle px-4 py-2.5 sm:px-5">
          {dirty && <span className="mr-auto text-muted">{t('unsaved')}</span>}
          {dirty && (
            <Button
              variant="ghost"
              onClick={() => {
                reset();
                clear();
              }}
            >
              {t('reset')}
            </Button>
          )}
          <Button type="submit" variant="primary" loading={pending} disabled={!dirty && !createLabel}>
            {clash?.saveLabel ?? createLabel ?? t('save')}
          </Button>
        </div>
      </Card>
      {(dirty || stranded.length > 0) && <LeaveGuard />}
    </form>
  );
}
