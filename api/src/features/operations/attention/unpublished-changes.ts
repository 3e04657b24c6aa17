import type { AttentionCheck } from '../../../hooks/feature';

export const unpublishedChanges: AttentionCheck = {
  kind: 'unpublishedChanges',
  permission: 'content.read',
  async find({ content }) {
    const count = (await content.draft()).edits.size;
    if (count === 0) return null;
    return {
      severity: 'INFO',
      count,
      text: [`${count} ${count === 1 ? 'change' : 'changes'} to publish`, `${count} 项更改待发布`],
      path: '/review',
    };
  },
};
