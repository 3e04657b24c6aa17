import clsx from 'clsx';
import { createContext, use, type ReactNode } from 'react';

const LAYOUTS = {
  /** Each label beside its value. */
  rows: {
    list: 'grid grid-cols-[fit-content(45%)_minmax(0,1fr)] items-baseline gap-x-4 gap-y-2.5 @md:gap-x-6',
    fact: 'contents',
    label: 'max-w-56',
  },
  /** Each label above its value, in as many columns as fit. */
  columns: {
    list: 'grid gap-x-6 gap-y-3.5 @lg:grid-cols-3 @3xl:has-[>:nth-child(4):last-child]:grid-cols-[repeat(4,auto)]',
    fact: 'min-w-0',
    label: 'mb-0.5 text-xs',
  },
  /** Totals side by side, for a flush card. */
  figures: {
    list: 'flex @max-xs:flex-col @max-xs:divide-y @xs:divide-x',
    fact: 'min-w-0 flex-1 px-4 py-3 [&>dd]:text-xl [&>dd]:font-semibold',
    label: '',
  },
};

export type FactLayout = keyof typeof LAYOUTS;
const LayoutContext = createContext<FactLayout>('rows');

export function Facts({ layout = 'rows', children }: { layout?: FactLayout; children: ReactNode }) {
  return (
    <div className="@container w-full">
      <dl className={LAYOUTS[layout].list}>
        <LayoutContext value={layout}>{children}</LayoutContext>
      </dl>
    </div>
  );
}

export function Fact({ label, note, children }: { label: string; note?: ReactNode; children: ReactNode }) {
  const look = LAYOUTS[use(LayoutContext)];
  return (
    <div className={look.fact}>
      <dt className={clsx('text-muted', look.label)}>{label}</dt>
      <dd className="min-w-0 wrap-anywhere [&_.inline-flex]:max-w-full">
        {children}
        {note && <p className="mt-0.5 text-xs font-normal text-muted">{note}</p>}
      </dd>
    </div>
  );
}
