import { StartupError } from '../../core/errors';
import type { Services } from '../../core/services';
import type { AttentionCheck, Feature } from '../../hooks/feature';

const moduleIsDisplaced: AttentionCheck = {
  kind: 'displacedModules',
  permission: 'content.read',
  find({ displacedModules: displaced }) {
    if (displaced.length === 0) return Promise.resolve(null);
    const types = [...new Set(displaced.map(({ byType }) => byType))];
    const labels = (language: 0 | 1) => displaced.map(({ module }) => module.label[language]);
    return Promise.resolve({
      severity: 'INFO',
      text: [
        `${labels(0).join(', ')} stays off, because your own ${types.join(', ')} needs the same name. To have both, move its rows to a table of another name, mark its fields @deprecated, publish it empty, and remove it from CONTENT_DIR`,
        `${labels(1).join('、')}模块未开启，因为它与你自己的 ${types.join('、')} 重名。如需同时使用，请把它的数据导入另一张不同名的表，将原表的字段标记为 @deprecated，清空并发布，再从 CONTENT_DIR 中移除原表`,
      ],
      path: '/import',
    });
  },
};

/** Whoever had a name first keeps it: a new table must not switch off a module that players are using. */
export async function keepModulesInUse({ db, displacedModules: displaced }: Services): Promise<void> {
  const { modulesOn } = await db.client.contentState.findFirstOrThrow();
  const inUse = displaced.find(({ module }) => modulesOn.includes(module.name));
  if (inUse) {
    throw new StartupError(
      `Your ${inUse.byType} needs a name that the module ${inUse.module.name} has, and that module is in use. Rename yours, write "extend type", or leave the module out of MODULES.`,
    );
  }
}

export const displacedModules: Feature = {
  attention: [moduleIsDisplaced],
  // By now the stored rows are known to fit, so a start that was refused leaves no trace.
  async start({ db, modules }) {
    await db.client.contentState.updateMany({ data: { modulesOn: modules.map(({ name }) => name) } });
  },
};
