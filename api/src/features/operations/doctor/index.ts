import type { Feature } from '../../../hooks/feature';
import { examine } from './examine';

export { examine, Examination } from './examine';

export const doctor: Feature = { tasks: { doctor: examine } };
