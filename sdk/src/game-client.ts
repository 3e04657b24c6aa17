import type { Caller } from './api.js';
import type { ClientEvents } from './client-events.js';
import { assembleClient, type Client } from './client.js';
import type { Content } from './content.js';
import type { Catalogue, GameSchema } from './game-schema.js';
import type { ClientOptions } from './options.js';

type Loaded<Tables> = Omit<Content, 'tables'> & { tables: Tables };
type Events<Tables> = Omit<ClientEvents, 'content'> & { content: Loaded<Tables> };

/** The members whose types follow the game's own schema. */
interface Typed<Tables, Queries extends Catalogue<Queries>, Mutations extends Catalogue<Mutations>> {
  query: Caller<Queries>;
  /** It gets a `requestId`, and is retried where that makes it safe. */
  mutate: Caller<Mutations>;
  loadContent: () => Promise<Loaded<Tables>>;
  cachedContent: () => Loaded<Tables> | null;
  on: <Name extends keyof ClientEvents>(name: Name, listener: (value: Events<Tables>[Name]) => void) => () => void;
}

/** `createClient` for a game with tables and rules of its own. `castellan generate` writes its `schema`. */
export function createGameClient<Tables, Queries extends Catalogue<Queries>, Mutations extends Catalogue<Mutations>>(
  options: ClientOptions & { schema: GameSchema<Tables, Queries, Mutations> },
) {
  return assembleClient(options, options.schema) as unknown as Omit<Client, keyof Typed<Tables, Queries, Mutations>> &
    Typed<Tables, Queries, Mutations>;
}
