import pg from 'pg';

/** What a caller gets in place of a connection. */
const silence = () => Object.assign(new Error('The database has stopped answering.'), { code: '08006' });

type Callback = Parameters<pg.Pool['connect']>[0];

/**
 * A pool that can be told that its server has fallen silent. A host that vanishes closes no connection, so without
 * this the queries under way would wait for hours, and hold the whole pool after the server is back.
 */
export class ServerPool extends pg.Pool {
  private readonly open = new Set<pg.Client>();
  private isSilent = false;

  constructor(config: pg.PoolConfig) {
    super(config);
    this.on('connect', (client) => this.open.add(client));
    this.on('remove', (client) => this.open.delete(client));
  }

  setSilent(isSilent: boolean): void {
    this.isSilent = isSilent;
    if (isSilent) for (const client of this.open) client.connection.stream.destroy();
  }

  override connect(): Promise<pg.PoolClient>;
  override connect(callback: Callback): void;
  override connect(callback?: Callback): Promise<pg.PoolClient> | undefined {
    if (!callback) return this.isSilent ? Promise.reject(silence()) : super.connect();
    if (this.isSilent) callback(silence(), undefined, () => undefined);
    else super.connect(callback);
    return undefined;
  }
}
