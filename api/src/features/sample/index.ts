export { installSampleGame, publishSampleGame } from './sample-game';
