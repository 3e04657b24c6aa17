import clsx from 'clsx';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon } from './icon';
import { useInstallation } from './installation';
import { lastAddressOf, useRememberedAddress } from './last-address';

interface PageProps {
  title: string;
  description?: ReactNode;
  badge?: ReactNode;
  actions?: ReactNode;
  back?: { to: string; label: string };
  /** Suits forms and reading; tables take the full width. */
  narrow?: boolean;
  children?: ReactNode;
}

export function useDocumentTitle(title: string) {
  const name = useInstallation()?.name;
  useEffect(() => {
    // A narrow tab shows only the start.
    document.title = `${name ? `[${name}] ` : ''}${title} · Castellan`;
  }, [name, title]);
}

export function Page({ title, description, badge, actions, back, narrow, children }: PageProps) {
  useDocumentTitle(title);
  useRememberedAddress();
  return (
    <div className={clsx('mx-auto w-full space-y-5 px-4 py-6 sm:px-8', narrow ? 'max-w-5xl' : 'max-w-[90rem]')}>
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-0">
          {back && (
            <Link
              to={lastAddressOf(back.to)}
              className="mb-1.5 inline-flex items-center gap-1 text-muted hover:text-ink"
            >
              <Icon name="arrow-left" className="size-3.5" />
              {back.label}
            </Link>
          )}
          <div className="flex flex-wrap items-center gap-2.5">
            <h1 className="text-xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
            {badge}
          </div>
          {description && <p className="mt-1 max-w-2xl text-muted">{description}</p>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

interface CardProps {
  title?: ReactNode;
  actions?: ReactNode;
  /** No padding, for a table or a divided list. */
  flush?: boolean;
  className?: string;
  children: ReactNode;
}

export function Card({ title, actions, flush, className, children }: CardProps) {
  return (
    <section className={clsx('min-w-0 overflow-clip rounded-lg border bg-surface', className)}>
      {title && (
        <div className="flex min-h-11 flex-wrap items-center justify-between gap-2 border-b px-4 py-1.5">
          <h2 className="font-semibold">{title}</h2>
          {actions}
        </div>
      )}
      <div className={clsx(!flush && 'p-4')}>{children}</div>
    </section>
  );
}
