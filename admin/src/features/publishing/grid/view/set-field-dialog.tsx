import { useState } from 'react';
import { Button, Dialog, DialogActions, Field, Input, Select } from '../../../../ui';
import type { Grid } from '../editing/use-grid';
import { useGridText } from '../messages';

/** Past this many, a name or an id is typed instead. */
const MAX_OPTIONS = 500;

export function SetFieldDialog({ grid, count, onClose }: { grid: Grid; count: number; onClose: () => void }) {
  const t = useGridText();
  const { columns, active } = grid;
  const firstEditable = columns.findIndex(({ isLink }) => !isLink);
  const [{ at, text }, setForm] = useState({
    at: columns[active.column]?.isLink ? firstEditable : active.column,
    text: '',
  });
  const { field, choices } = columns[at] ?? {};
  const value = {
    value: text,
    onChange: (event: { target: { value: string } }) => setForm({ at, text: event.target.value }),
  };
  return (
    <Dialog title={t('setTitle', { count })} onClose={onClose}>
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          grid.setField(at, text);
          onClose();
        }}
      >
        <Field label={t('field')}>
          {(control) => (
            <Select {...control} value={at} onChange={(event) => setForm({ at: Number(event.target.value), text: '' })}>
              {columns.map(
                ({ label, isLink }, place) =>
                  !isLink && (
                    <option key={place} value={place}>
                      {label}
                    </option>
                  ),
              )}
            </Select>
          )}
        </Field>
        <Field label={t('value')} help={field?.item && t('listHelp')}>
          {(control) =>
            choices && !field?.item && choices.size <= MAX_OPTIONS ? (
              <Select {...control} {...value}>
                <option value="">—</option>
                {[...choices].map(([choice, label]) => (
                  <option key={choice} value={choice}>
                    {label}
                  </option>
                ))}
              </Select>
            ) : (
              <Input {...control} {...value} />
            )
          }
        </Field>
        <DialogActions onCancel={onClose}>
          <Button type="submit" variant="primary">
            {t('apply')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
