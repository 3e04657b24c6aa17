import { MINUTE } from '../../../core/clock';
import type { Services } from '../../../core/services';
import type { Feature } from '../../../hooks/feature';
import { OldFieldResolver } from './admin.resolver';

const saveUses = ({ db, content }: Services) => content.uses.save(db.client);

export const oldFields: Feature = {
  label: ['Retiring old fields', '停用旧字段'],
  adminResolvers: [OldFieldResolver],
  background: [{ name: 'uses of old fields', every: MINUTE, run: saveUses }],
  stop: (services) =>
    saveUses(services).catch((error: unknown) => {
      services.log.warn({ err: error }, 'The last uses of old fields were not saved');
    }),
};
