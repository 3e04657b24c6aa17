import { createContext, use, useState } from 'react';
import { Thumbnail } from '../../../../fields';

export const IsScrolling = createContext(false);

/** Loads once the grid rests, so that a long scroll does not fetch the picture of every row that it passes. */
export function CellPicture({ url }: { url: string }) {
  const isScrolling = use(IsScrolling);
  const [hasRested, setRested] = useState(!isScrolling);
  if (!isScrolling && !hasRested) setRested(true);
  return hasRested ? <Thumbnail url={url} className="size-5" /> : <span className="size-5 shrink-0 bg-subtle" />;
}
