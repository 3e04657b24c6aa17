import { useQuery } from '@apollo/client/react';
import { action, useShown } from '../../../console';
import { asRow, asText } from '../../../fields';
import { MINIMUM_VERSIONS, useMaintenance } from './documents';
import { useText } from './messages';
import { WindowFacts } from './window-facts';

const BOX = 'space-y-2 rounded-lg border bg-subtle px-3 py-2.5 wrap-anywhere';

/** Its record holds the window that the page showed, which counts until the dialog has read its own. */
export const endMaintenance = action('endMaintenance', {
  help: { en: 'The game opens to every player at once.', zh: '游戏将立即对所有玩家开放。' },
  done: { en: 'Maintenance ended', zh: '维护已结束' },
  Preview: function CurrentWindow({ record }) {
    const current = useMaintenance().maintenance?.current;
    const { id, title, endsAt } = current ?? asRow(record.window);
    useShown('id', id);
    useShown('title', title);
    useShown('endsAt', endsAt);
    return (
      current && (
        <div className={BOX}>
          <p className="font-semibold">{current.title}</p>
          <WindowFacts window={current} />
        </div>
      )
    );
  },
});

export const setMinimumVersion = action('setMinimumVersion', {
  Preview: function PresentMinimum({ values }) {
    const t = useText();
    const platform = asText(values.platform).trim().toLowerCase();
    const minimums = useQuery(MINIMUM_VERSIONS).data?.minimumVersions.nodes;
    const present = minimums?.find((minimum) => minimum.platform === platform);
    useShown('version', present?.version ?? null);
    useShown('storeUrl', present?.storeUrl ?? null);
    if (!platform || !minimums) return null;
    return (
      <p role="status" className={BOX}>
        {present ? t('replacesMinimum', { platform, version: present.version }) : t('noMinimum', { platform })}
        <span className="block text-xs text-muted">{present?.storeUrl}</span>
      </p>
    );
  },
});
