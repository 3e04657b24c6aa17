import type { Feature } from '../../../hooks/feature';
import { ProvenanceResolver } from './admin.resolver';

export { nameCampaign, nameOverlay, overlaysOf, setsOfOverlay, underOverlay, type OverlaySet } from './name-overlays';
export { nameSubject, SUBJECT_NAME } from './name-subject';
export { OverlayIdField, OVERLAYS_OF_RECORD, ServedOverlay, ShowsOverlays } from './types';

/** Names what a record's player was served. It reads the tables itself, so it works while campaigns are off. */
export const provenance: Feature = { adminResolvers: [ProvenanceResolver] };
