// Starts the thread for table files when the server runs from source: a thread inherits no TypeScript loader.
import { register } from 'tsx/esm/api';

register();
await import('../../api/src/tables/worker/table-worker.ts');
