import { observable } from './observable';

function read() {
  const [tab = '', id] = location.hash.replace(/^#\/?/, '').split('/');
  try {
    return { tab, id: id && decodeURIComponent(id) };
  } catch {
    return { tab, id: undefined };
  }
}

export const route = observable(read());
addEventListener('hashchange', () => {
  route.set(read());
  scrollTo(0, 0);
});

export const hashOf = (tab: string, id?: string) => (id ? `#/${tab}/${encodeURIComponent(id)}` : `#/${tab}`);

/** Changes the address at once, without a step in the history. */
export function replaceRoute(tab: string, id?: string): void {
  history.replaceState(null, '', hashOf(tab, id));
  route.set(read());
}
