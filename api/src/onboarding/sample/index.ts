export { holdsOnlySample, installSampleGame, publishSampleGame } from './sample-game';
