import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { editor, fetchSnapshot } from '../helpers/content';
import { ADJUST } from '../helpers/economy';
import { newGuest, times } from '../helpers/player';
import { Client } from '../support/client';
import { eventually } from '../support/wait';
import { Lane, type Write } from './lane';
import { type ServerProcess } from './server-process';

const [COINS, PRICE, GEMS_BOUGHT, GEMS_MAILED] = [1_000_000, 5, 3, 1000];
const MAILS = 25;
/** Leaves a player's purchases on one page. */
const PURCHASES_PER_LANE = 45;
/** Each release renames both, so one that is not whole shows. */
const RENAMED = ['left', 'right'];

const PURCHASE = `mutation ($requestId: ID!) {
  result: purchase(mallPriceId: "left", expectedPrice: ${PRICE}, requestId: $requestId) { id }
}`;
const CLAIM = 'mutation ($id: ID!, $requestId: ID!) { result: claimMail(id: $id, requestId: $requestId) { id } }';
const EDIT = `mutation ($id: ID!, $revision: Int!, $name: String!, $requestId: ID!) {
  result: updateMallPrice(id: $id, revision: $revision, input: { name: $name }, requestId: $requestId) { revision }
}`;
const PUBLISH = `mutation ($name: String!, $requestId: ID!) {
  result: publish(note: $name, acceptWarnings: true, requestId: $requestId) { version note }
}`;
const RELEASES = `query ($after: String) {
  releases(first: 100, after: $after) { nodes { version note live } pageInfo { endCursor hasNextPage } }
}`;
const SEND_MAIL = `mutation ($input: SendMailInput!, $requestId: ID!) { sendMail(input: $input, requestId: $requestId) { id } }`;

const gems = (amount: number) => ({ currencies: [{ currencyId: 'gems', amount }] });
const idsOf = (rows) => rows.map(({ id }) => id);
const resultsOf = (lanes: Lane[]) => lanes.flatMap((lane) => lane.acknowledged.map(({ result }) => result));

/** Edits both rows and publishes, over and over. A lost edit fails the next, whose revision would be wrong. */
function planRelease(earlier: Write[]): Write {
  const name = `Release ${Math.floor(earlier.length / 3)}`;
  const id = RENAMED[earlier.length % 3];
  if (!id) return { kind: 'publish', source: PUBLISH, variables: { name } };
  return { kind: 'edit', source: EDIT, variables: { id, name, revision: earlier.at(-3)?.result.revision ?? 1 } };
}

function expectBetween(stored: unknown[], acknowledged: unknown[], inDoubt: number) {
  expect(stored).toEqual(expect.arrayContaining(acknowledged));
  expect(stored.length).toBeLessThanOrEqual(acknowledged.length + inDoubt);
}

/** Purchases, claims and publishes side by side, and a record of what the server has acknowledged. */
export class Workload {
  owner: Client;
  private publisher: Lane;
  private readonly mailIds: string[] = [];
  /** Each buys in two lanes and claims in a third, all on one wallet. */
  private players: { id: string; client: Client; buying: Lane[]; claiming: Lane }[] = [];

  /** `server` may be replaced by its successor. */
  private constructor(public server: ServerProcess) {}

  static async prepare(server: ServerProcess): Promise<Workload> {
    const load = new Workload(server);
    const owner = (load.owner = new Client(() => `${load.server.url}/admin/graphql`, (await server.signIn()).token));
    const edit = editor(owner);
    for (const id of ['coins', 'gems']) await edit.create('currency', { id, name: id });
    for (const id of RENAMED) {
      await edit.create('mallPrice', {
        id,
        name: 'test',
        currencyId: 'coins',
        price: PRICE,
        reward: gems(GEMS_BOUGHT),
      });
    }
    await edit.publish();
    const audience = { everyone: true, includeLaterSignUps: true };
    while (load.mailIds.length < MAILS) {
      const input = { title: 'A gift', body: 'For you', audience, reward: gems(GEMS_MAILED) };
      load.mailIds.push((await owner.query(SEND_MAIL, { input, requestId: randomUUID() })).sendMail.id);
    }
    load.publisher = new Lane(owner, planRelease);
    await load.changePlayers();
    return load;
  }

  get lanes(): Lane[] {
    return [this.publisher, ...this.players.flatMap(({ buying, claiming }) => [...buying, claiming])];
  }

  /** New players have every mail still to claim. */
  async changePlayers(): Promise<void> {
    const buy = ({ length }) =>
      length < PURCHASES_PER_LANE ? { kind: 'purchase', source: PURCHASE, variables: {} } : undefined;
    const claim = ({ length }) =>
      length < MAILS ? { kind: 'claim', source: CLAIM, variables: { id: this.mailIds[length] } } : undefined;
    const join = async () => {
      const { id, token } = await newGuest(this.server);
      await this.owner.query(ADJUST, { accountId: id, currencyId: 'coins', amount: COINS, requestId: randomUUID() });
      const client = new Client(() => `${this.server.url}/graphql`, token);
      return { id, client, buying: times(2, () => new Lane(client, buy)), claiming: new Lane(client, claim) };
    };
    this.players = await Promise.all(times(2, join));
  }

  /** Runs every lane until its first failure, or until `isOver`. `onSend` sees each write as it leaves. */
  async run({ onSend = (_write: Write) => undefined, isOver = () => false } = {}): Promise<void> {
    const drive = async (lane: Lane) => {
      for (let write; !isOver() && (write = lane.next());) {
        onSend(write);
        if (!(await lane.send(write))) return;
      }
    };
    await Promise.all(this.lanes.map(drive));
  }

  /** Runs every lane, and has `fault` strike in the midst of them. Ends when each lane has failed. */
  async runInto(fault: () => unknown, { kind = 'claim', after = 4, delay = 0 } = {}): Promise<void> {
    let struck;
    let count = 0;
    await this.run({
      onSend(write) {
        if (write.kind === kind && ++count === after) struck = sleep(delay).then(fault);
      },
    });
    expect(struck, 'the load lasted until the fault').toBeDefined();
    await struck;
  }

  /** Checks what the fault left, repeats what failed and what was last acknowledged, and checks again. */
  async expectNothingLostOrDoubled(): Promise<void> {
    await this.verify();
    const settle = async (lane: Lane) => {
      const [last, { inDoubt }] = [lane.acknowledged.at(-1), lane];
      if (inDoubt) await eventually(async () => expect(await lane.send(inDoubt)).toBe(true));
      if (!last) return;
      const repeat = { ...last, result: undefined };
      await eventually(async () => expect(await lane.send(repeat)).toBe(true));
      expect(repeat.result).toEqual(last.result);
    };
    await Promise.all(this.lanes.map(settle));
    await this.verify();
  }

  /** Every acknowledged write is present, and each in doubt is whole or absent. */
  private async verify(): Promise<void> {
    await Promise.all([this.verifyReleases(), ...this.players.map((player) => this.verifyPlayer(player))]);
  }

  private async verifyPlayer({ id, client, buying, claiming }): Promise<void> {
    const [{ purchases }, { inbox, playerSnapshot }] = await Promise.all([
      this.owner.query('query ($id: ID) { purchases(accountId: $id, first: 100) { nodes { id } } }', { id }),
      client.query(
        '{ inbox(first: 100) { nodes { id claimedAt } } playerSnapshot { balances { currencyId amount } } }',
      ),
    ]);
    const [bought, claimed] = [idsOf(purchases.nodes), idsOf(inbox.nodes.filter(({ claimedAt }) => claimedAt))];
    expectBetween(bought, idsOf(resultsOf(buying)), buying.filter(({ inDoubt }) => inDoubt).length);
    expectBetween(claimed, idsOf(resultsOf([claiming])), claiming.inDoubt ? 1 : 0);
    expect(playerSnapshot.balances).toEqual(
      expect.arrayContaining([
        { currencyId: 'coins', amount: COINS - PRICE * bought.length },
        { currencyId: 'gems', amount: GEMS_BOUGHT * bought.length + GEMS_MAILED * claimed.length },
      ]),
    );
  }

  private async verifyReleases(): Promise<void> {
    const releases = [];
    for (let after = null, hasMore = true; hasMore;) {
      const { nodes, pageInfo } = (await this.owner.query(RELEASES, { after })).releases;
      releases.push(...nodes);
      ({ endCursor: after, hasNextPage: hasMore } = pageInfo);
    }
    const acknowledged = resultsOf([this.publisher]).filter(({ version }) => version);
    const stored = releases.flatMap(({ version, note }) => (note.startsWith('Release ') ? { version, note } : []));
    expectBetween(stored, acknowledged, this.publisher.inDoubt?.kind === 'publish' ? 1 : 0);
    expect(new Set(stored.map(({ note }) => note)).size).toBe(stored.length);
    const name = stored[0]?.note ?? 'test';
    await eventually(async () =>
      expect(await fetchSnapshot(this.server)).toMatchObject({
        version: releases.find(({ live }) => live).version,
        tables: { mallPrices: [{ name }, { name }] },
      }),
    );
  }
}
