import type { Feature } from '../../../hooks/feature';
import { ImportResolver } from './admin.resolver';
import { oldImportFiles } from './import-files';
import { oldImports } from './import-history';
import { ProposalResolver } from './proposals/admin.resolver';
import { exportRoute, uploadRoute } from './routes';

export { publishFiles, type TableFile } from './publish-files';
export { fieldReader } from './sheets/read-values';

/** Content in and out, as spreadsheets and JSON. */
export const transfer: Feature = {
  adminResolvers: [ImportResolver, ProposalResolver],
  routes: [uploadRoute, exportRoute],
  background: [oldImportFiles, oldImports],
};
