import { errorDetails, textOf, useErrorMessage, useViewer } from '../../console';
import { useLocalize } from '../../fields';
import { graphql } from '../../generated';
import { Menu, MenuItem, MenuSeparator, toast } from '../../ui';
import { client } from '../client';
import { useAppText } from '../messages';
import { Preferences } from './preferences';

const SignOutMutation = graphql(`
  mutation SignOut {
    signOut
  }
`);

export function AccountMenu() {
  const t = useAppText();
  const localize = useLocalize();
  const messageOf = useErrorMessage();
  const { username, roleName } = useViewer();

  async function signOut() {
    try {
      await client.mutate({ mutation: SignOutMutation });
    } catch (error) {
      if (errorDetails(error).code !== 'UNAUTHENTICATED') return void toast.error(messageOf(error));
    }
    // A fresh page keeps nothing of this viewer in memory.
    location.assign(import.meta.env.BASE_URL);
  }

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
      <MenuSeparator />
      <Preferences />
      <MenuSeparator />
      <MenuItem icon="log-out" onSelect={() => void signOut()}>
        {t('signOut')}
      </MenuItem>
    </Menu>
  );
}
