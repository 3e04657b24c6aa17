import { formatNumber, SINGLETON_ID, warningAt, type Content, type PublishCheck } from '../../content';
import { AdventureSettings } from './adventure-settings';
import { Chapter } from './chapter';
import { standingAt } from './views';

/** Nothing but chapters gives adventure experience. */
function reachOf(content: Content) {
  const experience = content.all(Chapter).reduce((sum, { rewardExperience }) => sum + rewardExperience, 0);
  const levels = content.settings(AdventureSettings).adventureLevels;
  const needed = levels.slice(0, -1).reduce((sum, { experienceToNext }) => sum + (experienceToNext ?? 0), 0);
  return { experience, needed, level: standingAt(content, experience).level, top: levels.length };
}

/** A game that is still short of chapters is warned only when it falls further short. */
export const topLevelIsReachable: PublishCheck = ({ live, next }) => {
  if (next.settings(AdventureSettings).adventureLevels.length === 0) return Promise.resolve({});
  const [before, after] = [reachOf(live), reachOf(next)];
  const isUnplayed = before.experience === 0 && after.experience === 0;
  if (isUnplayed || after.top - after.level <= before.top - before.level) return Promise.resolve({});

  const { level, top } = after;
  const [experience, needed] = [formatNumber(after.experience), formatNumber(after.needed)];
  const settings = next.model.of(AdventureSettings);
  const warning = warningAt(settings, next.row({ collection: settings.plural, rowId: SINGLETON_ID }), {
    rule: 'topLevelUnreachable',
    path: 'adventureLevels',
    params: { ...after, levelBefore: before.level },
    text: [
      `needs ${needed} experience for level ${top}, but the chapters give ${experience} and reach level ${level} (now ${before.level} of ${before.top})`,
      `升到 ${top} 级需要 ${needed} 经验，但全部章节只提供 ${experience}，只能升到 ${level} 级（目前可到 ${before.level} 级，共 ${before.top} 级）`,
    ],
  });
  return Promise.resolve({ warnings: [warning] });
};
