import { defineChecks } from 'castellan/rules';

export default defineChecks({
  missions({ content, problem, warning }, mission) {
    const { opensAt, closesAt, fee, name } = mission;
    if (name === 'Unjudged') throw new Error('No verdict.');
    if (opensAt && closesAt && closesAt <= opensAt) {
      problem('closesAt', { en: 'must be after the opening', zh: '必须晚于开放时间' });
    }
    if (fee > 1000) warning('fee', 'is more than most players have');

    const earlier = new Set<string>();
    for (let id = mission.after; id && !earlier.has(id); id = content.missions.get(id).after) earlier.add(id);
    if (earlier.has(mission.id)) problem('after', 'leads back to this mission');
  },
});
