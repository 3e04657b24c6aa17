import { useLanguage } from '../../ui';
import { titleOf, useSourceOfType, type Source } from '../catalog';
import type { Row } from '../model';
import { asText } from '../values';
import { useRecordName } from './record-names';

/** A record's title in words, also when its title field holds a choice or a reference. */
export function useRecordTitle(source?: Source, row?: Row): string | undefined {
  // Draws the title again when the language changes.
  useLanguage();
  const field = source?.fields.find(({ name }) => name === source.titleField);
  const value = asText(source && row?.[source.titleField]);
  const target = useSourceOfType(value ? field?.reference : undefined);
  const referenced = useRecordName(target, value);
  if (target && referenced) return titleOf(target, referenced);
  if (field?.widget?.name === 'servedSubject' && row?.subjectName) return asText(row.subjectName);
  return source && row && titleOf(source, row);
}
