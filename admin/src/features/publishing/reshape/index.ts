import { action, forecast, type ConsoleFeature } from '../../../console';
import { asText } from '../../../fields';
import { UseBeforeRetiring } from './last-use';

export { Misfits } from './misfits';
export { ServedFields } from './served-fields';

const retire = action('retireField', {
  title: ({ name }) => ({ en: `Retire ${asText(name)}?`, zh: `停用 ${asText(name)}？` }),
  help: {
    en: 'A release goes live at once. From then on, a query that names it fails as a whole, and snapshots leave it out.',
    zh: '将立即发布一个版本。此后，请求它的查询会整体失败，快照中也不再包含它。',
  },
  confirm: { en: 'Retire', zh: '停用' },
  danger: true,
  forecast: forecast({
    query: 'oldField',
    args: ({ record }) => ({ id: record.id }),
    facts: ['since', 'lastAskedAt', 'lastSentAt'],
    View: UseBeforeRetiring,
  }),
  result: ['version'],
  done: ({ version }) => ({ en: `Retired. Version ${version} is live`, zh: `已停用，版本 ${version} 已上线` }),
});

export default { actions: [retire] } satisfies ConsoleFeature;
