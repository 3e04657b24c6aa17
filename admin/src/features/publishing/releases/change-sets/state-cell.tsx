import { badgeCell, useSourceOfType, type CellProps } from '../../../../fields';

const StateBadge = badgeCell({
  AWAITING_APPROVAL: 'warning',
  SCHEDULED: 'accent',
  TESTING: 'accent',
  IN_CAMPAIGN: 'accent',
  HELD: 'danger',
  PUBLISHED: 'success',
});

export function StateCell({ value }: Pick<CellProps, 'value'>) {
  const field = useSourceOfType('ChangeSet')?.fields.find(({ name }) => name === 'state');
  return field ? <StateBadge field={field} value={value} /> : null;
}
