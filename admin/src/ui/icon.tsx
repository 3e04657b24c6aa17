import clsx from 'clsx';
import { Table2 } from 'lucide-react';
import { iconSet } from './icon-set';

export function Icon({ name, className }: { name?: string; className?: string }) {
  const Glyph = iconSet[name ?? ''] ?? Table2;
  return <Glyph aria-hidden size={16} strokeWidth={1.75} className={clsx('shrink-0', className)} />;
}
