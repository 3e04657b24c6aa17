import type { Feature } from '../../../hooks/feature';
import { DeclarationResolver } from './admin.resolver';
import { tablesStay } from './removal-check';

export const declarations: Feature = {
  label: ['Declaring tables in the console', '在控制台中声明内容表'],
  adminResolvers: [DeclarationResolver],
  publishChecks: [tablesStay],
};
