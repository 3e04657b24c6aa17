import { defineChecks } from 'castellan/rules';

export default defineChecks({
  chests({ content, problem }, { prizes }) {
    for (const [index, { tag }] of prizes.entries()) {
      if (tag && !content.heroes.find(tag)) problem(`prizes.${index}.tag`, { en: 'is no hero', zh: '不是英雄' });
    }
  },

  stages({ content, problem }, stage) {
    const earlier = new Set<string>();
    for (let id = stage.afterId; id && !earlier.has(id); id = content.stages.find(id)?.afterId) earlier.add(id);
    if (earlier.has(stage.id)) problem('afterId', { en: 'leads back to this stage', zh: '形成了循环' });
  },
});
