import { readStoredDeclarations } from '../../../content';
import { toJson } from '../../../core/json';
import type { Feature } from '../../../hooks/feature';
import { DeclarationResolver } from './admin.resolver';
import { checkFilesRoute } from './check-route';
import { secretsStay, tablesStay } from './publish-checks';

export type { Rehearsal } from './check-route';

export const declarations: Feature = {
  label: ['Declaring tables in the console', '在控制台中声明内容表'],
  adminResolvers: [DeclarationResolver],
  routes: [checkFilesRoute],
  tasks: { declarations: async ({ db }) => toJson(await readStoredDeclarations(db.client)) },
  publishChecks: [tablesStay, secretsStay],
};
