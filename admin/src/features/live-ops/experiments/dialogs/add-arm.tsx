import { useQuery } from '@apollo/client/react';
import { useActionDialog, type ActionFormProps, type SlotProps } from '../../../../console';
import { FieldGrid, useCatalog } from '../../../../fields';
import { graphql } from '../../../../generated';
import { Button } from '../../../../ui';
import { Findings, useOutlook } from '../../../publishing/campaigns';
import { useExperimentText } from '../messages';

const OpenExperiments = graphql(`
  query OpenExperiments {
    experiments(filter: { open: true }, first: 50) {
      nodes {
        id
        name
        takesArms
      }
    }
  }
`);

/** On the review, a button for each experiment whose arms are not fixed yet. */
export function AddArmButtons({ query }: SlotProps) {
  const t = useExperimentText();
  const action = useCatalog().describe('mutation', 'addExperimentArm');
  const waiting = useQuery(OpenExperiments).data?.experiments.nodes.filter(({ takesArms }) => takesArms);
  const { start, dialog } = useActionDialog(undefined, []);
  if (!action) return null;
  return (
    <>
      {waiting?.map(({ id, name }) => (
        <Button
          key={id}
          icon="plus"
          className="w-full"
          disabled={!query}
          onClick={() => start(action, [], { fixed: { ...query, id }, subject: name })}
        >
          <span className="truncate">{t('addArmTo', { name })}</span>
        </Button>
      ))}
      {dialog}
    </>
  );
}

export function ArmForm(form: ActionFormProps) {
  const t = useExperimentText();
  const outlook = useOutlook('campaignArmOutlook', { id: form.values.id, only: form.values.only });
  return (
    <>
      <FieldGrid {...form} fields={form.fields.filter(({ name }) => name === 'name')} />
      <Findings {...form} outlook={outlook} ifApprovalNeeded={t('armNeedsApproval')} />
      {outlook.answer && <p className="text-muted">{t('takes', { count: outlook.answer.changeCount })}</p>}
    </>
  );
}
