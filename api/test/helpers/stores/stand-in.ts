import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A store on a loopback port, with a folder for its keys. */
export abstract class StandIn {
  url = '';
  /** Settings for the server. They are filled in by `open`. */
  readonly env: Record<string, string> = { MODULES: 'none', RATE_LIMITS: 'off' };
  readonly requests: string[] = [];
  /** For requests whose path holds the key: a status, or no answer at all. */
  readonly trouble = new Map<string, number | 'stall'>();
  private folder = '';
  private readonly http = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    this.requests.push(`${request.method} ${request.url}`);
    const [, trouble] = [...this.trouble].find(([part]) => request.url.includes(part)) ?? [];
    if (trouble === 'stall') return;
    // A store's error may well quote the request.
    const [status, answer] = trouble
      ? [trouble, { error: { message: `Refused ${request.url} with ${request.headers.authorization}` } }]
      : await this.answer(new URL(request.url, this.url), request, body);
    response.writeHead(status, { 'content-type': 'application/json' });
    response.end(Buffer.isBuffer(answer) ? answer : JSON.stringify(answer));
  });

  protected abstract setUp(): Promise<Record<string, string>>;
  protected abstract answer(url: URL, request, body: Buffer): Promise<[status: number, body?: unknown]>;

  async open(): Promise<() => Promise<void>> {
    await once(this.http.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.http.address().port}`;
    this.folder = await mkdtemp(join(tmpdir(), 'castellan-store-'));
    Object.assign(this.env, await this.setUp());
    return async () => {
      this.http.close().closeAllConnections();
      await rm(this.folder, { recursive: true });
    };
  }

  async file(name: string, content: string | Buffer): Promise<string> {
    await writeFile(join(this.folder, name), content);
    return join(this.folder, name);
  }
}
