import { asText, badgeCell, type CellProps, type FieldKind } from '../../../fields';
import { Time } from '../../../ui';
import { useCampaignText } from './messages';

/** The end of its first window would mislead about one that repeats. */
function EndCell({ value, compact, parent = {} }: CellProps) {
  const t = useCampaignText();
  const end = asText(parent.endedAt ?? (parent.repeatsWeekly ? parent.repeatsUntil : value));
  if (!end) return t('weekly');
  return <Time value={end} stacked={compact} zone={asText(parent.timeZone)} />;
}

export const campaignWidgets: Record<string, Partial<FieldKind>> = {
  campaignState: {
    Cell: badgeCell({
      AWAITING_APPROVAL: 'warning',
      SCHEDULED: 'accent',
      RUNNING: 'success',
      BETWEEN_WINDOWS: 'accent',
      PAUSED: 'warning',
      HELD: 'danger',
      ON_HOLD: 'warning',
    }),
  },
  campaignPercent: { Cell: ({ value }) => `${asText(value)}%` },
  campaignEnd: { reads: ['timeZone', 'repeatsWeekly', 'repeatsUntil', 'endedAt'], Cell: EndCell },
};
