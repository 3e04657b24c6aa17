import { ActionButtons, ResourceFrame } from '../../../console';
import { asText, FieldValues, type Row, type Source } from '../../../fields';
import { ButtonLink, Card } from '../../../ui';
import { useEmailText } from './messages';
import { composePath } from './paths';
import { PreviewCard } from './preview-card';
import { usePreview } from './use-preview';

const FACTS = ['variables', 'updatedBy', 'updatedAt', 'id'];

function TemplatePreview({ template: { subject, body } }: { template: Row }) {
  return <PreviewCard {...usePreview({ subject: asText(subject), body: asText(body) })} />;
}

export function TemplatePage({ source, id }: { source: Source; id: string }) {
  const t = useEmailText();
  const actions = (template: Row) => (
    <>
      <ActionButtons source={source} record={template} />
      <ButtonLink to={composePath({ template: id })} variant="primary" icon="send">
        {t('use')}
      </ButtonLink>
    </>
  );
  return (
    <ResourceFrame narrow source={source} id={id} actions={actions}>
      {(template) => (
        <>
          <TemplatePreview template={template} />
          <Card title={t('details')}>
            <FieldValues fields={source.fields.filter(({ name }) => FACTS.includes(name))} row={template} />
          </Card>
        </>
      )}
    </ResourceFrame>
  );
}
