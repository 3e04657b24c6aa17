import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';

interface MenuGroupProps {
  label: string;
  folds: boolean;
  paths: string[];
  children: ReactNode;
}

/** A group that folds opens by itself while one of its pages is shown. */
export function MenuGroup({ label, folds, paths, children }: MenuGroupProps) {
  const { pathname } = useLocation();
  if (!folds) {
    return (
      <div>
        {label && <p className="px-2 pb-1 text-xs font-medium text-muted">{label}</p>}
        {children}
      </div>
    );
  }
  return (
    <details className="group/fold -mt-2" open={paths.some((path) => `${pathname}/`.startsWith(`${path}/`))}>
      <summary className="flex h-7 cursor-pointer list-none items-center justify-between rounded-md px-2 text-xs font-medium text-muted hover:bg-hover">
        {label}
        <ChevronRight aria-hidden size={14} className="transition-transform group-open/fold:rotate-90" />
      </summary>
      {children}
    </details>
  );
}
