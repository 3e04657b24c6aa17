import { pictureField, Thumbnail, useRecordName, type Source } from '../../../../fields';
import type { ChangedRowFragment } from '../../../../generated/graphql';

/** A change that left the picture alone does not carry it; the row's present picture then stands in. */
export function RowPicture({ source, row }: { source: Source; row: ChangedRowFragment }) {
  const name = pictureField(source)?.name ?? '';
  const change = row.fields.find(({ field }) => field === name);
  const present = useRecordName(source, row.rowId);
  return <Thumbnail url={change?.after ?? change?.before ?? present?.[name]} className="h-8 w-10" />;
}
