import type { Feature } from '../../../hooks/feature';
import { DirectoryResolver } from './admin.resolver';

export { toChunk } from './export-list';
export { ListExport } from './types';

export const directory: Feature = { adminResolvers: [DirectoryResolver] };
