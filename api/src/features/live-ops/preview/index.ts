import type { Feature } from '../../../hooks/feature';
import { PreviewResolver } from './admin.resolver';

export const preview: Feature = { adminResolvers: [PreviewResolver] };
