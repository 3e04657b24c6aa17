export interface GraphQLFailure {
  message: string;
  code: string;
  [extension: string]: unknown;
}

type Variables = Record<string, unknown>;

/** Speaks to one GraphQL endpoint over HTTP. The address is asked for each time, since a restart changes it. */
export class Client {
  constructor(
    private readonly endpoint: () => string,
    readonly token?: string,
  ) {}

  /** The response as it came. `body` is parsed when it is JSON. */
  async raw(source: string, variables?: Variables, headers: Record<string, string> = {}) {
    const sent = new Headers({ 'content-type': 'application/json' });
    if (this.token) sent.set('authorization', `Bearer ${this.token}`);
    for (const [name, value] of Object.entries(headers)) sent.set(name, value);

    const body = JSON.stringify({ query: source, variables });
    const response = await fetch(this.endpoint(), { method: 'POST', headers: sent, body });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  /** The data of an operation that must succeed. */
  async query(source: string, variables?: Variables) {
    const { status, body } = await this.raw(source, variables);
    if (body.errors || !body.data) {
      throw new Error(`Expected data but got HTTP ${status} with ${JSON.stringify(body.errors ?? body, null, 2)}`);
    }
    return body.data;
  }

  /** The first error of an operation that must fail. */
  async error(source: string, variables?: Variables): Promise<GraphQLFailure> {
    const { status, body } = await this.raw(source, variables);
    const [first] = body.errors ?? [];
    if (!first) throw new Error(`Expected an error but got HTTP ${status} with ${JSON.stringify(body, null, 2)}`);
    return { message: first.message, ...first.extensions };
  }
}
