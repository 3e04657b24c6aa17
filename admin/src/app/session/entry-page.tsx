import type { ReactNode } from 'react';
import { Button, InstallationBadge, Menu, useDocumentTitle } from '../../ui';
import { useAppText } from '../messages';
import { Logo } from '../shell/logo';
import { Preferences } from '../shell/preferences';

/** The frame of the pages that come before signing in. */
export function EntryPage({
  title,
  description,
  footer,
  children,
}: {
  title: string;
  description?: string;
  footer?: ReactNode;
  children: ReactNode;
}) {
  const t = useAppText();
  useDocumentTitle(title);
  return (
    <main className="mx-auto flex max-w-sm flex-col items-center px-4 pt-[14vh] pb-8">
      <Logo size={44} />
      <h1 className="mt-5 text-xl font-semibold tracking-tight">{title}</h1>
      <InstallationBadge className="mt-2" />
      {description && <p className="mt-1 text-center text-muted">{description}</p>}
      <div className="my-6 w-full rounded-xl border bg-surface p-6 shadow-xs">{children}</div>
      <Menu
        trigger={
          <Button variant="ghost" icon="globe">
            {t('language')} · {t('theme')}
          </Button>
        }
      >
        <Preferences />
      </Menu>
      {footer}
    </main>
  );
}
