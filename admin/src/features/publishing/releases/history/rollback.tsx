import { useQuery } from '@apollo/client/react';
import { action, forecast } from '../../../../console';
import { asText } from '../../../../fields';
import { ChangeCounts } from '../changes/change-counts';
import { DraftSizeQuery } from './documents';
import { useHistoryText } from './messages';

/** Its record has the `version` to return to, and the `liveVersion`. */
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
    query: 'compareReleases',
    args: ({ record }) => ({ from: record.liveVersion, to: record.version }),
    facts: ['totalCount', 'counts'],
    View: function Difference({ answer }) {
      const t = useHistoryText();
      const pending = useQuery(DraftSizeQuery).data?.pendingChanges.totalCount ?? 0;
      return (
        <>
          <p className="font-semibold">{t('rollbackCount', { count: answer.totalCount })}</p>
          <ChangeCounts counts={answer.counts} />
          {pending > 0 && <p className="text-muted">{t('draftKept', { count: pending })}</p>}
        </>
      );
    },
  }),
  result: ['version'],
  done: ({ version }) => ({ en: `Rolled back. Version ${version} is live`, zh: `已回滚，版本 ${version} 已上线` }),
  goTo: ({ version }) => `/releases/${version}`,
});
