import type { Feature } from '../../../hooks/feature';
import { AttentionResolver } from './admin.resolver';
import { failedJobs } from './failed-jobs';
import { unpublishedChanges } from './unpublished-changes';

export const attention: Feature = { adminResolvers: [AttentionResolver], attention: [unpublishedChanges, failedJobs] };
