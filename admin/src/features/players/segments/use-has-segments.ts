import { useCatalog } from '../../../fields';

/** False when the viewer may not read them, or when the table of that name is the studio's own. */
export const useHasSegments = () => useCatalog().describe('query', 'segmentSize') !== undefined;
