import type { Feature } from '../feature';
import { PreviewResolver } from './admin.resolver';

export const preview: Feature = { adminResolvers: [PreviewResolver] };
