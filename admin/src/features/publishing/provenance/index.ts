import type { ConsoleFeature } from '../../../console';
import { OverlaysCell } from './overlay-link';
import { ServedSubject } from './served-subject';

export { OverlayLink, OverlaysCell } from './overlay-link';

export default {
  widgets: {
    overlays: { Cell: OverlaysCell, wholeList: true },
    servedSubject: { Cell: ServedSubject, reads: ['subjectName'] },
  },
} satisfies ConsoleFeature;
