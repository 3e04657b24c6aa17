import type { ReactNode } from 'react';
import { useRepairText } from './messages';

interface LeadRowProps {
  lead: { title: string; playerCount: number; amountBefore: number | null; amount: number | null };
  /** Its releases, or its campaign. */
  when: string;
  /** The button, which is left out when nobody is left to repair. */
  children: ReactNode;
}

export const hasMoved = ({ amountBefore, amount }: LeadRowProps['lead']): boolean =>
  amountBefore !== null && amount !== null && amountBefore !== amount;

export function LeadRow({ lead, when, children }: LeadRowProps) {
  const t = useRepairText();
  const { title, playerCount: count, amountBefore, amount } = lead;
  const facts = [
    hasMoved(lead) && t('amountMoved', { amountBefore, amount }),
    when,
    count > 0 ? t('playersAffected', { count }) : t('allSettled'),
  ];
  return (
    <li className="flex min-h-12 flex-wrap items-center gap-x-3 border-t px-4 py-2">
      <span className="font-medium wrap-anywhere">{title}</span>
      <span className="mr-auto text-muted">{facts.filter(Boolean).join(' · ')}</span>
      {count > 0 && children}
    </li>
  );
}
