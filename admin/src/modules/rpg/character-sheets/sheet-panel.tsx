import { useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { askedFields, LeaveGuard, Loading, useSubmission, type SlotProps } from '../../../console';
import { asText, FieldGrid, useCatalog, type Row } from '../../../fields';
import { Alert, Button, Card, toast } from '../../../ui';
import { useRpgText } from './messages';
import { AttributesCard, Gain } from './attributes-card';
import { SheetQuery, type Sheet } from './documents';
import { editsOf, valueIn } from './edits';
import { SheetParts } from './sheet-parts';
import { useSheetEdit } from './use-sheet-edit';

export function SheetPanel({ record = {} }: SlotProps) {
  const characterId = asText(record.id);
  const { data, previousData, error, refetch } = useQuery(SheetQuery, { variables: { characterId } });
  // The last answer outlives a failed refresh, so that the edits over it stay up.
  const sheet = (data ?? previousData)?.characterSheet;
  if (sheet?.characterId !== characterId)
    return (
      <Card flush>
        <Loading error={error} onRetry={refetch} />
      </Card>
    );
  const reload = async () => (await refetch()).data?.characterSheet;
  return <SheetForm key={characterId} sheet={sheet} reload={reload} deleted={Boolean(record.deletedAt)} />;
}

interface SheetFormProps {
  sheet: Sheet;
  reload: () => Promise<Sheet | undefined>;
  deleted: boolean;
}

function SheetForm({ sheet, reload, deleted }: SheetFormProps) {
  const t = useRpgText();
  const action = useCatalog().describe('mutation', 'editCharacterSheet');
  const edit = useSheetEdit(sheet, reload);
  const reason = action ? askedFields(action).filter(({ name }) => name === 'reason') : [];
  const [extras, setExtras] = useState<Row>({});
  const { errors, message, pending, submit, clear } = useSubmission(reason);
  const { edits, proposed } = edit;
  const dirty = edits.length > 0;
  const clashing = edit.clashes.length > 0 && !pending;
  const destroyed = editsOf(edits, 'equipment').filter((part) => valueIn(sheet, part)).length;

  async function save() {
    if (!action || !(await edit.save(action.operation, extras))) return;
    setExtras({});
    toast.success(t('saved'));
  }

  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_24rem]">
      <div className="lg:sticky lg:top-16 lg:order-last">
        <AttributesCard edit={edit} />
      </div>
      <form noValidate onSubmit={(event) => void submit(event, extras, save)}>
        <Card flush>
          <div inert={pending}>
            <SheetParts edit={edit} readOnly={!action || deleted} />
          </div>
          {dirty && (
            <div className="sticky bottom-0 space-y-3 border-t bg-subtle px-4 py-3">
              {message && <Alert>{message}</Alert>}
              {clashing && (
                <Alert tone="warning" title={t('conflict')}>
                  {t('conflictHint')}
                </Alert>
              )}
              {destroyed > 0 && <p className="text-warning">{t('destroys', { count: destroyed })}</p>}
              <FieldGrid
                fields={reason.map((field) => ({ ...field, widget: undefined }))}
                values={extras}
                errors={errors}
                onChange={(patch) => {
                  setExtras(patch);
                  clear();
                }}
              />
              <div className="flex flex-wrap items-center justify-end gap-2">
                <span className="mr-auto text-muted max-sm:basis-full">
                  {t('changes', { count: edits.length })}
                  {proposed && proposed.combatPower !== sheet.combatPower && ` · ${t('power')} `}
                  {proposed && <Gain by={proposed.combatPower - sheet.combatPower} />}
                </span>
                <Button
                  variant="ghost"
                  onClick={() => {
                    edit.discard();
                    clear();
                  }}
                >
                  {t('discard')}
                </Button>
                <Button type="submit" variant="primary" loading={pending} disabled={edit.hasProblems}>
                  {t(clashing ? 'saveAnyway' : 'save')}
                </Button>
              </div>
            </div>
          )}
        </Card>
        {dirty && <LeaveGuard />}
      </form>
    </div>
  );
}
