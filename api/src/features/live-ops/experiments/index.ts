import type { Feature } from '../../../hooks/feature';
import { campaigns } from '../../publishing/campaigns';
import { ExperimentResolver } from './admin.resolver';
import { storingResults } from './results/read-tally';

export { CORE_METRICS } from './results/metrics';
export { storeResult } from './results/read-tally';

export const experiments: Feature = {
  label: ['Experiments', '实验'],
  needs: [campaigns],
  adminResolvers: [ExperimentResolver],
  background: [storingResults],
};
