import type { Feature } from '../feature';
import { MyAccountResolver } from './admin.resolver';

export const myAccount: Feature = { adminResolvers: [MyAccountResolver] };
