import { useNavigate } from 'react-router';
import { textOf, useViewer } from '../../console';
import { useLocalize } from '../../fields';
import { Menu, MenuItem, MenuSeparator } from '../../ui';
import { useAppText } from '../messages';
import { useSessionText } from '../session/messages';
import { useSignOut } from '../session/use-sign-out';
import { Preferences } from './preferences';

export function AccountMenu() {
  const t = useAppText();
  const localize = useLocalize();
  const sessionText = useSessionText();
  const navigate = useNavigate();
  const signOut = useSignOut();
  const { username, roleName } = useViewer();

  const trigger = (
    <button
      type="button"
      aria-label={t('account')}
      className="grid size-8 shrink-0 place-items-center rounded-full bg-accent-soft font-semibold text-accent uppercase"
    >
      {Array.from(username)[0]}
    </button>
  );
  return (
    <Menu trigger={trigger}>
      <div className="px-2 py-1.5">
        <p className="font-medium">{username}</p>
        <p className="text-xs text-muted">{localize(textOf(roleName, { en: roleName }))}</p>
      </div>
      <MenuItem icon="user" onSelect={() => void navigate('/my-account')}>
        {sessionText('myAccount')}
      </MenuItem>
      <MenuSeparator />
      <Preferences />
      <MenuSeparator />
      <MenuItem icon="log-out" onSelect={() => void signOut()}>
        {t('signOut')}
      </MenuItem>
    </Menu>
  );
}
