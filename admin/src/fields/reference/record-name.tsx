import { createContext, use } from 'react';
import { pictureField, type Source } from '../catalog';
import { Thumbnail } from '../kinds/image';
import { useFieldText } from '../messages';
import type { Row } from '../model';
import { useRecordName } from './record-names';
import { useRecordTitle } from './use-record-title';

/** True around changes that are yet to be made, where a reference may name a row that they add. */
export const PlannedRowsContext = createContext(false);

export function RecordName({ source, row }: { source: Source; row: Row }) {
  const title = useRecordTitle(source, row);
  const picture = row[pictureField(source)?.name ?? ''];
  return (
    <span className="inline-flex max-w-64 min-w-0 items-center gap-1.5 align-bottom in-[.control,.option]:max-w-full">
      {Boolean(picture) && <Thumbnail url={picture} className="size-5" />}
      <span title={title} className="truncate">
        {title}
      </span>
    </span>
  );
}

export function ReferencedName({ source, id }: { source: Source; id: string }) {
  const t = useFieldText();
  const row = useRecordName(source, id);
  if (row === null && !use(PlannedRowsContext))
    return (
      <span className="text-danger">
        {id} ({t('missing')})
      </span>
    );
  return <RecordName source={source} row={row ?? { id }} />;
}
