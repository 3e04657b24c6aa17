import { asText, FieldValue, ReferencedName, useSourceOfType, type Field, type Row, type Source } from '../../fields';
import { PLACEHOLDER } from './action-input';

/** An action's help, with the record's values in place of `{field}`. */
export function ActionHelp({ text, source, record }: { text: string; source?: Source; record?: Row }) {
  // Splitting at a pattern with one group leaves the names at the odd places.
  return text
    .split(PLACEHOLDER)
    .map((part, at) =>
      at % 2 === 0 ? (
        part
      ) : (
        <Mention key={at} field={source?.fields.find(({ name }) => name === part)} value={record?.[part]} />
      ),
    );
}

function Mention({ field, value }: { field?: Field; value: unknown }) {
  const target = useSourceOfType(field?.reference);
  const text = asText(value);
  if (!text) return '…';
  if (target) return <ReferencedName source={target} id={text} />;
  return field?.type === 'integer' ? <FieldValue field={field} value={value} /> : text;
}
