import { useDeferredValue, useMemo, useState } from 'react';
import { FieldGrid, initialRow, useCatalog, useLocalize, type Field, type Row } from '../../../../fields';
import { fieldsOf, isExtension, isTable, nameOf, type Design } from '../sdl/read';
import { typeLabelOf } from './labels';
import { useDesignerText } from './messages';

/** Drawn by the code that draws a row's real form. */
export function FormPreview(props: { design: Design }) {
  const t = useDesignerText();
  const localize = useLocalize();
  const { fieldsWith } = useCatalog();
  const design = useDeferredValue(props.design);
  const forms = useMemo(
    () =>
      design.types
        .filter((type) => isTable(type) || isExtension(type))
        .map((type) => {
          const own = fieldsOf(type).map(nameOf);
          const fields = fieldsWith(design.document, nameOf(type)) ?? [];
          return { type, fields: fields.filter(({ name }) => name !== 'id' && own.includes(name)) };
        })
        .filter(({ fields }) => fields.length > 0),
    [design, fieldsWith],
  );
  return (
    <div className="space-y-4 p-4">
      <p className="text-xs text-muted">{t(forms.length > 0 ? 'formHint' : 'noForm')}</p>
      {forms.map(({ type, fields }, at) => (
        <div key={at} className="space-y-3">
          {forms.length > 1 && <h3 className="border-t pt-3 font-semibold">{localize(typeLabelOf(type))}</h3>}
          {/* A value that was tried in a field may not suit its next kind. */}
          <TrialForm key={JSON.stringify(fields, ['name', 'type', 'item', 'fields'])} fields={fields} />
        </div>
      ))}
    </div>
  );
}

function TrialForm({ fields }: { fields: Field[] }) {
  const [tried, setTried] = useState<Row>({});
  const values = { ...initialRow(fields), ...tried };
  return (
    <FieldGrid fields={fields} values={values} errors={{}} onChange={(patch) => setTried({ ...tried, ...patch })} />
  );
}
