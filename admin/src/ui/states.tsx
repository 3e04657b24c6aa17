import type { ReactNode } from 'react';
import { Button } from './button';
import { Icon } from './icon';
import { useUiText } from './messages';

interface EmptyStateProps {
  icon?: string;
  title: string;
  description?: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ icon = 'inbox', title, description, action }: EmptyStateProps) {
  return (
    <div className="flex flex-col items-center px-6 py-14 text-center">
      <span className="mb-3 grid size-10 place-items-center rounded-lg border bg-subtle text-muted">
        <Icon name={icon} className="size-5" />
      </span>
      <p className="font-semibold">{title}</p>
      {description && <p className="mt-1 max-w-sm text-muted">{description}</p>}
      {action && <div className="mt-4">{action}</div>}
    </div>
  );
}

export function ErrorState({ error, onRetry }: { error: { message: string }; onRetry?: () => unknown }) {
  const t = useUiText();
  // A retry that fails comes back as this component's `error`.
  const retry = () => void Promise.resolve(onRetry?.()).catch(() => undefined);
  return (
    <div role="alert">
      <EmptyState
        icon="circle-alert"
        title={t('failed')}
        description={error.message}
        action={onRetry && <Button onClick={retry}>{t('retry')}</Button>}
      />
    </div>
  );
}

export function Skeleton({ rows = 5 }: { rows?: number }) {
  const t = useUiText();
  return (
    <div role="status" aria-label={t('loading')} className="space-y-4 p-4 motion-safe:animate-pulse">
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} className="h-5 rounded bg-hover" style={{ width: `${95 - ((row * 17) % 40)}%` }} />
      ))}
    </div>
  );
}
