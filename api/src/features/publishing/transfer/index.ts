import type { Feature } from '../../../hooks/feature';
import { ImportResolver } from './admin.resolver';
import { pruneImportFiles } from './import-files';
import { pruneImports } from './import-history';

export { exportContent } from './export-content';
export { storeImportFile } from './import-files';
export { fieldReader } from './sheets/read-values';

/** Content in and out, as spreadsheets and JSON. */
export const transfer: Feature = {
  adminResolvers: [ImportResolver],
  start(services) {
    services.housekeeping.add('import files', () => pruneImportFiles(services));
    services.housekeeping.add('imports', () => pruneImports(services));
  },
};
