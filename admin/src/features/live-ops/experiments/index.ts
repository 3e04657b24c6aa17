import { listLink, type ConsoleFeature } from '../../../console';
import { startButton } from '../../publishing/campaigns';
import { experimentActions } from './dialogs/actions';
import { AddArmButtons } from './dialogs/add-arm';
import { ExperimentList } from './experiment-list';
import { experimentPage } from './page/layout';

const [needs, icon, permission] = ['experimentMetrics', 'flask-conical', 'content.publish'];

export default {
  pages: [
    {
      path: '/experiments',
      component: ExperimentList,
      needs,
      menu: { label: { en: 'Experiments', zh: '实验' }, icon, order: 18 },
    },
  ],
  slots: [
    startButton('startExperiment', icon, { needs, order: 20 }),
    { type: 'PendingChanges', place: 'review', needs, permission, order: 21, component: AddArmButtons },
    listLink('Experiment', {
      needs,
      to: '/review',
      icon: 'git-compare',
      label: { en: 'Start from the review', zh: '从审阅页发起' },
      permission,
    }),
  ],
  details: [experimentPage],
  actions: experimentActions,
} satisfies ConsoleFeature;
