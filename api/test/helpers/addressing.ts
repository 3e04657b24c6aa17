import { randomUUID } from 'node:crypto';
import type { TestServer } from '../harness';
import { editor } from './content';
import { DEVICE_SIGN_IN } from './player';

export const onPlatform = (value: string) => ({ conditions: [{ trait: 'platform', operator: 'IS', value }] });

/** A published segment of the test's own: the players on a platform that is named after it. */
export async function newSegment(server: TestServer) {
  const id = `club-${randomUUID().slice(0, 8)}`;
  const edit = editor(server.owner);
  await edit.create('segment', { id, name: 'The club', ...onPlatform(id) });
  await edit.publish();
  async function signIn(secret: string = randomUUID(), platform = id) {
    const { body } = await server.game().raw(DEVICE_SIGN_IN, { secret }, { 'x-client-platform': platform });
    const { token, account } = body.data.session;
    return Object.assign(server.game(token), account, { secret });
  }
  return {
    id,
    newMember: () => signIn(),
    admit: ({ secret }) => signIn(secret),
    expel: ({ secret }) => signIn(secret, 'elsewhere'),
    /** Gives the warnings that were accepted. */
    async remove(): Promise<string[]> {
      await edit.remove('segment', id);
      const { body } = await server.owner.raw('mutation { publish(note: "Gone") { version } }');
      const warnings = body.errors?.[0].extensions.problems ?? [];
      if (warnings.length > 0)
        await server.owner.query('mutation { publish(note: "Gone", acceptWarnings: true) { version } }');
      return warnings.map(({ message }) => message);
    },
  };
}
