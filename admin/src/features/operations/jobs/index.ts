import { useRefresh, type ConsoleFeature } from '../../../console';
import { JobProgress, JobTime, JobTitle } from './cells';
import { JobKindName, JobKindSelect } from './kinds';

function KeepFresh() {
  useRefresh(5000);
  return null;
}

export default {
  widgets: {
    jobTitle: { Cell: JobTitle, reads: ['path', 'error'] },
    jobProgress: { Cell: JobProgress, reads: ['total'] },
    jobTime: { Cell: JobTime },
    jobKind: { Cell: JobKindName, Input: JobKindSelect, Filter: JobKindSelect },
  },
  slots: [{ type: 'Job', place: 'list', component: KeepFresh }],
} satisfies ConsoleFeature;
