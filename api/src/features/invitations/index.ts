import type { Feature } from '../feature';
import { InvitationResolver } from './admin.resolver';

export const invitations: Feature = { adminResolvers: [InvitationResolver] };
