import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { LostRequests, useCan, useFeatures } from '../../console';
import { InstallationBadge } from '../../ui';
import { useAppText } from '../messages';
import { PaletteButton } from '../palette/palette-button';
import { AccountMenu } from './account-menu';
import { Drawer } from './drawer';
import { PendingLink } from './pending-link';
import { Sidebar } from './sidebar';

export function Shell({ children }: { children: ReactNode }) {
  const t = useAppText();
  const can = useCan();
  const { pathname } = useLocation();
  const headerItems = useFeatures().flatMap((feature) => feature.headerItems ?? []);
  const banners = useFeatures().flatMap((feature) => feature.banners ?? []);
  useEffect(() => {
    scrollTo(0, 0);
  }, [pathname]);
  return (
    <>
      <a href="#content" className="popup fixed top-2 left-2 px-3 py-2 not-focus:sr-only">
        {t('skip')}
      </a>
      <div className="fixed inset-y-0 w-56 border-r max-lg:hidden">
        <Sidebar />
      </div>
      <div className="min-h-dvh bg-surface lg:ml-56">
        <header className="sticky top-0 z-30 flex h-13 items-center gap-2 border-b bg-surface px-4 sm:gap-3 sm:px-8">
          <Drawer />
          <InstallationBadge className="shrink-0 max-sm:max-w-22" />
          <PaletteButton />
          {headerItems.map(({ permission, component: Item }, at) => can(permission) && <Item key={at} />)}
          {can('content.read') && <PendingLink />}
          <AccountMenu />
        </header>
        {banners.map(({ permission, component: Banner }, at) => can(permission) && <Banner key={at} />)}
        <LostRequests />
        <main id="content" tabIndex={-1} className="outline-none">
          {children}
        </main>
      </div>
    </>
  );
}
