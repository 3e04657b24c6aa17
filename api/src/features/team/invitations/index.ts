import type { Feature } from '../../../hooks/feature';
import { InvitationResolver } from './admin.resolver';

export const invitations: Feature = { adminResolvers: [InvitationResolver] };
