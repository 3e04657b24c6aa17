import { action, forecast } from '../../../../console';
import { asText } from '../../../../fields';
import { Undone } from './undone';

/** Its record has the `version` to return to. */
export const rollback = action('rollback', {
  title: ({ version }) => ({ en: `Roll back to version ${asText(version)}?`, zh: `回滚到版本 ${asText(version)}？` }),
  help: {
    en: 'Its content goes live at once under a new number. Every release stays in the history.',
    zh: '该版本的内容会以新的版本号立即上线，所有发布记录都会保留。',
  },
  askWhy: { en: 'Say why you are rolling back.', zh: '请填写回滚原因。' },
  confirm: { en: 'Roll back', zh: '回滚' },
  danger: true,
  forecast: forecast({
    query: 'rollbackForecast',
    args: ({ record }) => ({ version: record.version }),
    facts: [
      'liveVersion',
      'releaseCount',
      'releases',
      'rowCount',
      'counts',
      'rows',
      'exceptions',
      'exceptionCount',
      'campaignWarnings',
    ],
    View: Undone,
  }),
  result: ['version'],
  done: ({ version }) => ({ en: `Rolled back. Version ${version} is live`, zh: `已回滚，版本 ${version} 已上线` }),
  goTo: ({ version }) => `/releases/${version}`,
});
