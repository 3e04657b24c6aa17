import type { Feature } from '../feature';
import { DirectoryResolver } from './admin.resolver';

export const directory: Feature = { adminResolvers: [DirectoryResolver] };
