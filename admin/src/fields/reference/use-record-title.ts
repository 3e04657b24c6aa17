import { titleOf, useSourceOfType, type Source } from '../catalog';
import { useLocalize } from '../messages';
import type { Row } from '../model';
import { asText } from '../values';
import { useRecordName } from './record-names';

/** A record's title in words, also when its title field holds a choice or a reference. */
export function useRecordTitle(source?: Source, row?: Row): string | undefined {
  const localize = useLocalize();
  const field = source?.fields.find(({ name }) => name === source.titleField);
  const value = asText(source && row?.[source.titleField]);
  const target = useSourceOfType(value ? field?.reference : undefined);
  const referenced = useRecordName(target, value);
  if (target && referenced) return titleOf(target, referenced);
  const option = field?.options?.find((candidate) => candidate.value === value);
  return option ? localize(option.label) : source && row && titleOf(source, row);
}
