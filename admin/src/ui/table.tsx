import clsx from 'clsx';
import { useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';

/** Lets cells that can wrap do so, but only in a table that would otherwise be too wide. */
function markIfTight(frame: HTMLElement): void {
  frame.removeAttribute('data-tight');
  frame.toggleAttribute('data-tight', frame.scrollWidth > frame.clientWidth);
}

/** Scrolls sideways inside its container. Children are `thead` and `tbody`. */
export function Table({ label, children }: { label: string; children: ReactNode }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const mark = () => markIfTight(element);
    mark();
    // An observer that changed a size in its own turn would be reported as a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(mark));
    for (const part of [element, ...element.children]) observer.observe(part);
    return () => observer.disconnect();
  }, [children]);
  return (
    <div
      ref={frame}
      role="group"
      aria-label={label}
      tabIndex={0}
      className="relative overflow-x-auto -outline-offset-2"
    >
      <table aria-label={label} className="w-full text-left">
        {children}
      </table>
    </div>
  );
}

export function Th({ className, ...rest }: ComponentProps<'th'>) {
  return (
    <th
      scope="col"
      className={clsx(
        'h-9 bg-subtle px-2.5 text-xs font-medium whitespace-nowrap text-muted first:pl-4 last:pr-4',
        className,
      )}
      {...rest}
    />
  );
}

export function Tr({ className, ...rest }: ComponentProps<'tr'>) {
  return <tr className={clsx('border-t hover:bg-subtle', className)} {...rest} />;
}

export function Td({ className, ...rest }: ComponentProps<'td'>) {
  return <td className={clsx('h-11 px-2.5 py-1 first:pl-4 last:pr-4', className)} {...rest} />;
}
