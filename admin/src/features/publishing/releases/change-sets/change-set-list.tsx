import { NotFound, RecordTable } from '../../../../console';
import { useLocalize, useSourceOfType } from '../../../../fields';
import { ButtonLink, Page } from '../../../../ui';
import { useChangeSetText } from './messages';

export function ChangeSetList() {
  const t = useChangeSetText();
  const localize = useLocalize();
  const source = useSourceOfType('ChangeSet');
  if (!source) return <NotFound />;
  const actions = (
    <ButtonLink icon="git-compare" to="/review">
      {t('review')}
    </ButtonLink>
  );
  return (
    <Page title={localize(source.label)} description={source.help && localize(source.help)} actions={actions}>
      <RecordTable source={source} />
    </Page>
  );
}
