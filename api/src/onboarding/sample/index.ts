import type { Feature } from '../../hooks/feature';
import { samplePictures } from './pictures';

export { holdsOnlySample, installSampleGame, publishSampleGame } from './sample-game';

export const sample: Feature = { routes: [samplePictures] };
