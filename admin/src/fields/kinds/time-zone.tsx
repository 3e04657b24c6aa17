import { Select } from '../../ui';
import type { FieldKind } from '../model';
import { ZONES } from '../time/entry-zone';
import { asText } from '../values';

export const timeZone: Partial<FieldKind> = {
  Input: ({ value, onChange, control }) => (
    <Select {...control} value={asText(value)} onChange={(event) => onChange(event.target.value)}>
      {/* The server may know the zone by another name than this browser does. */}
      {[...new Set([asText(value), ...ZONES])].map((zone) => (
        <option key={zone} value={zone}>
          {zone.replaceAll('_', ' ')}
        </option>
      ))}
    </Select>
  ),
};
