import { action, type ConsoleFeature } from '../../../console';

export default {
  actions: [action('updateTeamPolicy', { done: { en: 'Policy saved', zh: '策略已保存' } })],
} satisfies ConsoleFeature;
