import type { GraphQLSchema } from 'graphql';
import type { Words } from '../../../core/messages';
import { fold, type Translated } from '../../../core/text';
import { readDirective } from '../../../graphql/directives/read';

/** Audited actions that are not mutations, and so have no label in the schema. */
const OUTSIDE_THE_SCHEMA: Record<string, Translated> = {
  backUpToFile: ['Back up to a file', '备份到文件'],
  createFirstOwner: ['Create the first owner', '创建首位所有者'],
  downloadBackup: ['Download backup', '下载备份'],
  eraseAccount: ['Carry out an erasure', '执行账号注销'],
  installDemo: ['Install the demo', '安装演示数据'],
  installSampleGame: ['Install the sample game', '安装示例游戏'],
  promoteContent: ['Promote content', '推送内容'],
  publishScheduled: ['Publish at the set time', '按时发布'],
  resetPasswordFromCommandLine: ['Reset password from the command line', '通过命令行重置密码'],
  restoreBackup: ['Restore backup', '恢复备份'],
  uploadPicture: ['Upload picture', '上传图片'],
};

const mutationsOf = (schema: GraphQLSchema) => schema.getMutationType()?.getFields() ?? {};

/** An action that has left the schema, with its table or its module, keeps its stored name. */
export function nameOfAction(schema: GraphQLSchema, action: string): Words {
  const [outsideEn = action, outsideZh] = OUTSIDE_THE_SCHEMA[action] ?? [];
  const { en = outsideEn, zh = outsideZh ?? en } = readDirective(mutationsOf(schema)[action]?.astNode, 'label') ?? {};
  return { en, zh };
}

/** The actions whose name holds this text, in either language. */
export function actionsNamed(schema: GraphQLSchema, text: string): string[] {
  const sought = fold(text.trim());
  return Object.keys({ ...mutationsOf(schema), ...OUTSIDE_THE_SCHEMA }).filter((action) => {
    const { en, zh } = nameOfAction(schema, action);
    return fold(en).includes(sought) || fold(zh).includes(sought);
  });
}
