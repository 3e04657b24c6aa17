import { ChevronRight } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router';

interface MenuGroupProps {
  label: string;
  /** Of the groups that share it, one is open at a time. A group without it never folds. */
  foldsWith?: string;
  /** It opens by itself on arrival at the page that is shown. */
  opens: boolean;
  children: ReactNode;
}

export function MenuGroup({ label, foldsWith, opens, children }: MenuGroupProps) {
  const { pathname } = useLocation();
  const fold = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (opens && fold.current) fold.current.open = true;
  }, [opens, pathname]);
  if (!foldsWith) {
    return (
      <div className="pb-2">
        {label && <p className="px-2 py-1 text-xs font-medium text-muted">{label}</p>}
        {children}
      </div>
    );
  }
  return (
    <details ref={fold} name={foldsWith} className="group/fold open:pb-1.5">
      <summary className="flex h-6.5 cursor-pointer list-none items-center justify-between rounded-md px-2 text-xs font-medium text-muted hover:bg-hover">
        {label}
        <ChevronRight aria-hidden size={14} className="transition-transform group-open/fold:rotate-90" />
      </summary>
      {children}
    </details>
  );
}
