import type { Feature } from '../../hooks/feature';
import { samplePictures } from './pictures';

export { holdsOnlySample, installSampleGame, isUntouched, publishSampleGame } from './sample-game';

export const sample: Feature = { routes: [samplePictures] };
