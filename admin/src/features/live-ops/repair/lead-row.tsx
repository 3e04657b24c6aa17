import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { titleOf, useRecordName, useSourceOfType } from '../../../fields';
import { useRepairText } from './messages';
import { CausesQuery } from './plan/documents';

interface LeadRowProps {
  lead: {
    title: string;
    cause: string;
    subjectId: string | null;
    playerCount: number;
    amountBefore: number | null;
    amount: number | null;
  };
  /** Its releases, or its campaign. */
  when: string;
  /** The button, which is left out when nobody is left to repair. */
  children: (label: string) => ReactNode;
}

export const hasMoved = ({ amountBefore, amount }: LeadRowProps['lead']): boolean =>
  amountBefore !== null && amount !== null && amountBefore !== amount;

/** In the viewer's language, as the form names it. A row that is not in the draft keeps the lead's own title. */
function useLeadTitle({ title, cause, subjectId }: LeadRowProps['lead']): string {
  const subjectType = useQuery(CausesQuery).data?.repairableCauses.find((each) => each.cause === cause)?.subjectType;
  const source = useSourceOfType((subjectId && subjectType) || undefined);
  const row = useRecordName(source, subjectId ?? '');
  const named = source && row && titleOf(source, row);
  return named && named !== subjectId ? named : title;
}

export function LeadRow({ lead, when, children }: LeadRowProps) {
  const t = useRepairText();
  const title = useLeadTitle(lead);
  const { playerCount: count, amountBefore, amount } = lead;
  const facts = [
    hasMoved(lead) && t('amountMoved', { amountBefore, amount }),
    when,
    count > 0 ? t('playersAffected', { count }) : t('allSettled'),
  ];
  return (
    <li className="flex min-h-12 flex-wrap items-center gap-x-3 border-t px-4 py-2">
      <span className="font-medium wrap-anywhere">{title}</span>
      <span className="mr-auto text-muted">{facts.filter(Boolean).join(' · ')}</span>
      {count > 0 && children(t('repairNamed', { title }))}
    </li>
  );
}
