/** A version from the URL, where anything may stand. Nine digits keep it inside GraphQL's Int. */
export const parseVersion = (text?: string | null) => (text && /^\d{1,9}$/.test(text) ? Number(text) : undefined);

/** The page fills in a side that is left out. */
export function comparePath(from?: number, to?: number) {
  const sides = Object.entries({ from, to }).filter(([, version]) => version !== undefined);
  return { pathname: '/releases/compare', search: sides.map((side) => side.join('=')).join('&') };
}
