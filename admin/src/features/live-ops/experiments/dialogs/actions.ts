import { action } from '../../../../console';
import { ArmForm } from './add-arm';
import { ShipForm } from './ship-arm';
import { ExperimentForm } from './start-form';

const ASKED = { en: 'Approval has been asked for', zh: '已申请批准' };
const goTo = ({ id }: { id: string }) => `/experiments/${id}`;

export const experimentActions = [
  action('startExperiment', {
    Form: ExperimentForm,
    confirm: { en: 'Start the experiment', zh: '发起实验' },
    result: ['id', 'awaitsApproval'],
    done: ({ awaitsApproval }) => (awaitsApproval ? ASKED : { en: 'Experiment created', zh: '实验已创建' }),
    goTo,
  }),
  action('addExperimentArm', { Form: ArmForm, result: ['id'], done: { en: 'Arm added', zh: '实验组已添加' }, goTo }),
  action('shipExperimentArm', {
    Form: ShipForm,
    confirm: { en: 'Publish to everyone', zh: '向所有玩家发布' },
    result: ['request'],
    done: ({ request }) => (request ? ASKED : { en: 'Published to everyone', zh: '已向所有玩家发布' }),
  }),
];
