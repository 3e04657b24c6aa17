import { pictureField, ReferencedName, titleOf, useRecordName, useSourceOfType } from '../../../fields';

/** A record's name and picture. Its id stands in for a record that is gone, or that the viewer may not read. */
export function useNamed(type: string, id: string | null) {
  const source = useSourceOfType(id ? type : undefined);
  const row = useRecordName(source, id ?? '');
  if (!source || !row) return { name: id ?? '', picture: undefined };
  return { name: titleOf(source, row), picture: row[pictureField(source)?.name ?? ''] };
}

/** A reference that is not a link. */
export function Named({ type, id }: { type: string; id: string }) {
  const source = useSourceOfType(type);
  return source ? <ReferencedName source={source} id={id} /> : id;
}
