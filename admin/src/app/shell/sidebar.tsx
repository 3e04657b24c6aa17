import { useEffect, useRef } from 'react';
import { Link, NavLink, useLocation } from 'react-router';
import { useLocalize } from '../../fields';
import { Icon } from '../../ui';
import { useAppText } from '../messages';
import { Logo } from './logo';
import { MenuGroup } from './menu-group';
import { useMenu } from './use-menu';

/** Not `scrollIntoView`, after which Tab would start at the entry instead of the skip link. */
function showCurrentEntry(menu: HTMLElement) {
  const entry = menu.querySelector('[aria-current=page]')?.getBoundingClientRect();
  if (entry && (entry.top < 0 || entry.bottom > menu.clientHeight)) {
    menu.scrollBy(0, entry.top - menu.clientHeight / 2);
  }
}

export function Sidebar({ onNavigate }: { onNavigate?: () => void }) {
  const t = useAppText();
  const localize = useLocalize();
  const { pathname } = useLocation();
  const menu = useRef<HTMLElement>(null);
  useEffect(() => {
    if (menu.current) showCurrentEntry(menu.current);
  }, [pathname]);
  return (
    <nav ref={menu} aria-label={t('menu')} className="h-full space-y-4 overflow-y-auto px-3 pb-4">
      <Link
        to="/"
        onClick={onNavigate}
        className="mt-2.5 mb-3 flex h-8 items-center gap-2 px-1.5 text-[0.9375rem] font-semibold tracking-tight"
      >
        <Logo size={22} />
        Castellan
      </Link>
      {useMenu().map(({ name, label, folds, entries }) => (
        <MenuGroup key={name} label={localize(label)} folds={folds} paths={entries.map(({ path }) => path)}>
          <ul aria-label={localize(label) || undefined} className="space-y-px">
            {entries.map((entry) => (
              <li key={entry.path}>
                <NavLink
                  to={entry.path}
                  end={entry.path === '/'}
                  onClick={onNavigate}
                  className="group flex h-8 items-center gap-2.5 rounded-md px-2 hover:bg-hover aria-[current=page]:bg-hover aria-[current=page]:font-medium"
                >
                  <Icon name={entry.icon} className="text-muted group-aria-[current=page]:text-accent" />
                  <span className="truncate">{localize(entry.label)}</span>
                </NavLink>
              </li>
            ))}
          </ul>
        </MenuGroup>
      ))}
    </nav>
  );
}
