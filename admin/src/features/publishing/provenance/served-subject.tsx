import { asText, FieldValue, useRecordName, useSourceOfType, type CellProps } from '../../../fields';

/** A row that only a campaign or a test had is not in the draft, so the record names it. */
export function ServedSubject({ field, value, parent }: CellProps) {
  const id = asText(value);
  const row = useRecordName(useSourceOfType(field.reference), id);
  const name = asText(parent?.subjectName);
  return !row && name && name !== id ? name : <FieldValue field={{ ...field, widget: undefined }} value={id} />;
}
