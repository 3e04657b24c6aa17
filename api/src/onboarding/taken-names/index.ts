import { isOfConsole } from '../../content';
import { StartupError } from '../../core/errors';
import type { Warner } from '../../core/log';
import type { Services } from '../../core/services';
import type { AttentionCheck, Feature } from '../../hooks/feature';

const FOR_A_TABLE = [
  'move its rows to a table of another name, mark its fields @deprecated, publish it empty, and remove it from CONTENT_DIR',
  '请把它的数据导入另一张不同名的表，将原表的字段标记为 @deprecated，清空并发布，再从 CONTENT_DIR 中移除原表',
];
const FOR_ANOTHER_NAME = [
  'rename yours in CONTENT_DIR and in your clients. Player state keeps its rows only under the same plural',
  '请在 CONTENT_DIR 和客户端中为它改名。玩家状态只有在 plural 不变时才会保留原有数据',
];
const FOR_THE_CONSOLE = [
  'move its rows to a table of another name, delete it in the console, publish, and restart',
  '请把它的数据导入另一张不同名的表，在控制台中删除原表并发布，然后重启服务器',
];

const builtInIsOff: AttentionCheck = {
  kind: 'takenNames',
  permission: 'content.read',
  find({ displaced, content: { model } }) {
    if (displaced.length === 0) return Promise.resolve(null);
    const types = [...new Set(displaced.map(({ clash }) => clash.typeName))];
    const labels = (language: 0 | 1) => displaced.map(({ label }) => label[language]);
    const ofFiles = types.some((name) => model.findByTypeName(name)) ? FOR_A_TABLE : FOR_ANOTHER_NAME;
    const [en, zh] = displaced.every(({ clash }) => isOfConsole(clash.place)) ? FOR_THE_CONSOLE : ofFiles;
    const stay = displaced.length > 1 ? 'stay' : 'stays';
    return Promise.resolve({
      severity: 'INFO',
      text: [
        `${labels(0).join(', ')} ${stay} off, because your own ${types.join(', ')} needs the same name. To have both, ${en}`,
        `${labels(1).join('、')}未开启，因为它与你自己的 ${types.join('、')} 重名。如需同时使用，${zh}`,
      ],
      path: '/import',
    });
  },
};

/** Stands for all types, in a database that has not yet recorded them. Whatever it was started with did not clash. */
const ANY_TYPE = '*';

/**
 * Whoever had a name first keeps it, so a new table switches nothing off. A new installation has no first: there a
 * module is switched off in `MODULES`, and a feature, which has no such setting, gives way.
 */
export async function refuseNewClashes({
  db,
  log,
  displaced,
}: Pick<Services, 'db' | 'displaced'> & { log: Warner }): Promise<void> {
  const { studioTypes, liveVersion } = await db.client.contentState.findFirstOrThrow();
  for (const { label, module, clash } of displaced) {
    // The console refuses a name that is taken, so its own came first.
    const wasFirst = isOfConsole(clash.place) || studioTypes.includes(clash.typeName) || studioTypes.includes(ANY_TYPE);
    if (!wasFirst && module) {
      const modules = displaced.flatMap((other) => (other.clash === clash ? (other.module ?? []) : []));
      throw new StartupError(`${clash.message} Or leave ${modules.join(' and ')} out of MODULES.`);
    }
    if (!wasFirst && liveVersion > 0) throw clash;
    log.warn(`${label[0]} stays off, because your own ${clash.typeName} has one of its names. The overview says more.`);
  }
}

export const takenNames: Feature = {
  attention: [builtInIsOff],
  // By now the stored rows are known to fit, so a start that was refused leaves no trace.
  async start({ db, content: { model } }) {
    const { studioNames, collections } = model.base;
    const addedFields = collections
      .filter(({ node }) => !node.loc)
      .flatMap(({ name, fields }) => fields.filter(({ node }) => node.loc).map((field) => `${name}.${field.name}`));
    const studioTypes = [...studioNames.map(({ name }) => name), ...addedFields];
    await db.client.contentState.updateMany({ data: { studioTypes } });
  },
};
