import { ChevronDown } from 'lucide-react';
import { memo } from 'react';
import { setEntryZone, ZONES } from './entry-zone';
import { useTimeText } from './messages';

const nameOf = (zone: string) => zone.replaceAll('_', ' ');

/** An unseen native select lies over the name, which keeps the control as narrow as the chosen zone. */
export const ZonePicker = memo(function ZonePicker({ zone }: { zone: string }) {
  const t = useTimeText();
  return (
    <span className="relative inline-flex min-h-6 items-center gap-0.5 rounded-sm outline-accent hover:underline has-focus-visible:outline-2">
      <span aria-hidden>{nameOf(zone)}</span>
      <ChevronDown aria-hidden size={12} />
      <select
        aria-label={t('zone')}
        value={zone}
        onChange={(event) => setEntryZone(event.target.value)}
        className="absolute inset-0 size-full cursor-pointer bg-raised opacity-0"
      >
        {ZONES.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </span>
  );
});
