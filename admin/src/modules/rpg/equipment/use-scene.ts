import { skipToken, useQuery } from '@apollo/client/react';
import { useEffect, useState } from 'react';
import { asText, useCatalog, type Field, type Row } from '../../../fields';
import { graphql } from '../../../generated';

const FigureQuery = graphql(`
  query PlacementFigure($ids: [ID!]) {
    figures(filter: { ids: $ids }, first: 1) {
      nodes {
        imageUrl
        views {
          facing
          imageUrl
        }
      }
    }
  }
`);

export interface Picture {
  url: string;
  width: number;
  height: number;
}

/** Undefined while it loads or when there is none, and null when it cannot be loaded. */
export function usePicture(url: string): Picture | null | undefined {
  const [loaded, setLoaded] = useState<{ url: string; picture: Picture | null }>();
  useEffect(() => {
    if (!url) return;
    const image = new Image();
    image.referrerPolicy = 'no-referrer';
    image.onload = () => setLoaded({ url, picture: { url, width: image.naturalWidth, height: image.naturalHeight } });
    image.onerror = () => setLoaded({ url, picture: null });
    image.src = url;
    return () => {
      image.onload = image.onerror = null;
    };
  }, [url]);
  return loaded?.url === url ? loaded.picture : undefined;
}

/** The row's own picture, and that of its figure in each facing. A row that names no figure is shown on the first. */
export function useScene(field: Field, row: Row = {}) {
  const figureId = asText(row.figureId);
  const hasFigures = useCatalog().collections.some(({ typeName }) => typeName === 'Figure');
  const { data } = useQuery(FigureQuery, hasFigures ? { variables: { ids: figureId ? [figureId] : null } } : skipToken);
  const figure = data?.figures.nodes[0];
  const pieceUrl = asText(row[field.widget?.of ?? '']);
  return {
    pieceUrl,
    piece: usePicture(pieceUrl),
    figureUrl: (facing: string) =>
      figure?.views.find((view) => view.facing === facing)?.imageUrl ?? figure?.imageUrl ?? '',
  };
}

export type Scene = ReturnType<typeof useScene>;

export const facingsOf = (field: Field) =>
  (field.item ?? field).fields?.find(({ name }) => name === 'facing')?.options ?? [];
