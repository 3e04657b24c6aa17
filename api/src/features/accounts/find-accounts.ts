import type { Tx } from '../../core/database';
import { usernameKeyOf } from '../../core/usernames';
import { normaliseCode } from './recovery';

/** The accounts whose id, username or support code is exactly this. */
export async function findAccountIds(reader: Tx, name: string): Promise<string[]> {
  const accounts = await reader.account.findMany({
    where: {
      OR: [{ id: name }, { usernameKey: usernameKeyOf(name) }, { supportCode: normaliseCode(name.replace(/^#/, '')) }],
    },
    select: { id: true },
  });
  return accounts.map(({ id }) => id);
}
