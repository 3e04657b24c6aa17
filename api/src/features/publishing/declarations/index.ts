import type { Feature } from '../../../hooks/feature';
import { DeclarationResolver } from './admin.resolver';
import { checkFilesRoute } from './check-route';
import { tablesStay } from './removal-check';

export type { Rehearsal } from './check-route';

export const declarations: Feature = {
  label: ['Declaring tables in the console', '在控制台中声明内容表'],
  adminResolvers: [DeclarationResolver],
  routes: [checkFilesRoute],
  publishChecks: [tablesStay],
};
