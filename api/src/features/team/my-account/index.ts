import type { Feature } from '../../../hooks/feature';
import { MyAccountResolver } from './admin.resolver';

export const myAccount: Feature = { adminResolvers: [MyAccountResolver] };
