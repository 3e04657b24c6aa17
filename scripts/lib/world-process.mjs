// Starts the process for the world's rooms when the server runs from source.
import { register } from 'tsx/esm/api';

register();
await import('../../api/src/modules/world/room/world-process.ts');
