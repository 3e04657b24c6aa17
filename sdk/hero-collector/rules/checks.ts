import { defineChecks } from 'castellan/rules';

export default defineChecks({
  banners({ content, problem }, { heroIds, startsAt, endsAt }) {
    if (startsAt && endsAt && new Date(endsAt) <= new Date(startsAt)) {
      problem('endsAt', { en: 'must be after the start', zh: '必须晚于开始时间' });
    }
    if (!heroIds.some((id) => content.heroes.find(id)?.rarity === 'LEGENDARY')) {
      problem('heroIds', { en: 'must have a legendary hero, for the pity', zh: '必须包含传说英雄，用于保底' });
    }
  },

  stages({ content, problem }, stage) {
    const earlier = new Set<string>();
    for (let id = stage.afterId; id && !earlier.has(id); id = content.stages.find(id)?.afterId) earlier.add(id);
    if (earlier.has(stage.id)) problem('afterId', { en: 'leads back to this stage', zh: '形成了循环' });
  },
});
