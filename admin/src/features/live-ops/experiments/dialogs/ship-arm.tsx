import { useActionDialog, type ActionFormProps } from '../../../../console';
import { useCatalog } from '../../../../fields';
import { Alert, Button } from '../../../../ui';
import { Findings, useOutlook } from '../../../publishing/campaigns';
import { useExperimentText } from '../messages';
import { TONES, useWording, type Arm, type Experiment } from '../wording';

export function ShipButton({ experiment, arm }: { experiment: Experiment; arm: Arm }) {
  const t = useExperimentText();
  const { nameOf } = useWording(experiment);
  const action = useCatalog().describe('mutation', 'shipExperimentArm');
  const { start, dialog } = useActionDialog(undefined, [experiment]);
  if (!action) return null;
  const particulars = { fixed: { arm: arm.number }, subject: nameOf(arm) };
  return (
    <>
      {experiment.canPublish && (
        <Button
          icon="rocket"
          variant={arm.verdict === 'BETTER' && !experiment.isUneven ? 'primary' : 'secondary'}
          onClick={() => start({ ...action, on: 'Experiment', target: 'id' }, [experiment], particulars)}
        >
          {t('ship')}
        </Button>
      )}
      {dialog}
    </>
  );
}

export function ShipForm(form: ActionFormProps) {
  const t = useExperimentText();
  const experiment = form.record as Experiment;
  const { sentenceOf } = useWording(experiment);
  const arm = experiment.arms.find(({ number }) => number === form.values.arm);
  const set = experiment.changeSets.find(({ id }) => id === arm?.changeSetId);
  const outlook = useOutlook('campaignPublishOutlook', { id: experiment.id, changeSetId: set?.id });
  if (!arm?.verdict) return null;
  return (
    <>
      {experiment.isUneven && <Alert tone="warning" title={t('uneven')} />}
      <Alert tone={TONES[arm.verdict]}>{sentenceOf(arm)}</Alert>
      <p className="font-medium">{t('reachEveryone', { count: set?.changeCount })}</p>
      {experiment.changeSets.length > 1 && <p className="text-muted">{t('othersStay')}</p>}
      <Findings {...form} outlook={outlook} ifApprovalNeeded={t('shipNeedsApproval')} />
    </>
  );
}
