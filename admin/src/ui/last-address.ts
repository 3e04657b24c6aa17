import { useEffect } from 'react';
import { useLocation } from 'react-router';

const keyOf = (path: string) => `castellan.address:${path}`;

/** A page's address as this tab last had it, which for a list holds its search, filters, sort and page. */
export const lastAddressOf = (path: string) => path + (sessionStorage.getItem(keyOf(path)) ?? '');

export function useRememberedAddress() {
  const { pathname, search } = useLocation();
  useEffect(() => {
    // A page that is being left may be drawn once more, with an older address.
    if (!window.location.pathname.endsWith(pathname)) return;
    if (search) sessionStorage.setItem(keyOf(pathname), search);
    else sessionStorage.removeItem(keyOf(pathname));
  }, [pathname, search]);
}
