import { useState } from 'react';
import { FieldValue, useLocalize, type Field, type Row } from '../../fields';
import { Dialog, IconButton } from '../../ui';
import { useListText } from './messages';

/** A list, an object and JSON do not fit on one line. */
export const isCutShort = ({ type }: Field) => ['list', 'object', 'json'].includes(type);

/** A cell that opens in full, for a row that has no page of its own. */
export function WholeValue({ field, row }: { field: Field; row: Row }) {
  const t = useListText();
  const name = useLocalize()(field.label);
  const [isOpen, setOpen] = useState(false);
  const value = { field, value: row[field.name], parent: row };
  return (
    <div className="flex items-center gap-1">
      <FieldValue {...value} compact />
      <IconButton label={t('showWhole', { name })} icon="eye" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <FieldValue {...value} />
        </Dialog>
      )}
    </div>
  );
}
