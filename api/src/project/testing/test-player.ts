import { randomUUID } from 'node:crypto';
import { Refusal } from '../../core/errors';
import type { Services } from '../../core/services';
import { signToken } from '../../features/players/accounts';
import { playerOutsideRules } from '../../rules';
import type { TestPlayer } from './public';
import { gameError, type Request } from './requests';
import { wholeOperation } from './whole-operation';

const SIGN_IN = 'mutation ($secret: String!) { result: signInWithDevice(deviceSecret: $secret) { account { id } } }';

type Send = (request: Request, token?: string) => Promise<unknown>;

export async function newTestPlayer(services: Services, send: Send): Promise<TestPlayer> {
  const secret = randomUUID();
  const signIn = () => send({ query: SIGN_IN, variables: { secret } });
  const { id } = ((await signIn()) as { result: { account: { id: string } } }).result.account;

  /** A token for the clock's time. Signing in for one would run the studio's hook unasked. */
  async function token(): Promise<string> {
    const account = await services.db.client.account.findUniqueOrThrow({ where: { id } });
    return signToken(services.keys, account, services.clock.now()).token;
  }
  const call =
    (kind: 'query' | 'mutation') =>
    async (name: string, args: object = {}) => {
      const schema = await services.content.schemas.of('game', services.content.live.gameModel);
      const data = await send(wholeOperation(schema, kind, name, args), await token());
      return (data as { result: unknown }).result;
    };
  return {
    ...playerOutsideRules(services, id, (error) => (error instanceof Refusal ? gameError(error) : error)),
    query: call('query'),
    mutate: call('mutation'),
    signIn: () => signIn().then(() => undefined),
  };
}
