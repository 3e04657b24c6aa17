import { ButtonLink } from '../../../ui';
import { useMailText } from './messages';

export function NewMailButton() {
  const t = useMailText();
  return (
    <ButtonLink to="/mails/new" variant="primary" icon="plus">
      {t('newMail')}
    </ButtonLink>
  );
}
