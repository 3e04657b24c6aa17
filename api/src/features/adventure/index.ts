import type { Feature } from '../feature';
import { AdventureSettings } from './adventure-settings';
import { Chapter } from './chapter';
import { Encounter } from './encounter';

export const adventure: Feature = { module: 'adventure', collections: [Chapter, Encounter, AdventureSettings] };
