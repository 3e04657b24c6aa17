import type { Reactions } from '../../../core/command';
import { countOf } from '../../../core/text';
import { notifyTeam } from '../../operations/webhooks';
import { recheckChangeSets } from './change-sets/recheck';

export const afterRelease: Reactions['released'] = async (command, { record, live }) => {
  const { kind, version, authorName, note, changeCount, restoredVersion } = record;
  const path = `/releases/${version}`;
  if (kind === 'PUBLISH') {
    const text = `Release ${version} by ${authorName} is live, with ${countOf(changeCount, 'change')}: ${note}`;
    await notifyTeam(command, { kind, text, path });
  } else if (kind === 'ROLLBACK') {
    const text = `${authorName} rolled back to release ${restoredVersion}, as release ${version}: ${note}`;
    await notifyTeam(command, { kind, text, path });
  }
  await recheckChangeSets(command, live);
};
