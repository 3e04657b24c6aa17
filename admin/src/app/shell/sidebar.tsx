import { useEffect, useId, useRef } from 'react';
import { Link, NavLink, useLocation } from 'react-router';
import { useLocalize } from '../../fields';
import { Icon } from '../../ui';
import { useAppText } from '../messages';
import { Logo } from './logo';
import { MenuGroup } from './menu-group';
import { CONTENT_GROUP, useMenu } from './use-menu';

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
  const id = useId();
  const groups = useMenu();
  const current = groups.find(({ entries }) => entries.some(({ path }) => `${pathname}/`.startsWith(`${path}/`)));
  const open = current?.folds ? current.name : CONTENT_GROUP;
  useEffect(() => {
    if (menu.current) showCurrentEntry(menu.current);
  }, [pathname]);
  return (
    <nav ref={menu} aria-label={t('menu')} className="h-full overflow-y-auto px-3 pb-2">
      <Link
        to="/"
        onClick={onNavigate}
        className="mt-2.5 mb-3 flex h-8 items-center gap-2 px-1.5 text-[0.9375rem] font-semibold tracking-tight"
      >
        <Logo size={22} />
        Castellan
      </Link>
      {groups.map(({ name, label, folds, entries }) => (
        <MenuGroup key={name} label={localize(label)} foldsWith={folds ? id : undefined} opens={name === open}>
          <ul aria-label={localize(label) || undefined} className="space-y-px">
            {entries.map((entry) => (
              <li key={entry.path}>
                <NavLink
                  to={entry.path}
                  end={entry.path === '/'}
                  onClick={onNavigate}
                  className="group flex h-6.5 items-center gap-2.5 rounded-md px-2 hover:bg-hover aria-[current=page]:bg-hover aria-[current=page]:font-medium"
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
