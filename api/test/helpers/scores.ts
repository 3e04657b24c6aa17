import { randomUUID } from 'node:crypto';
import { editor } from './content';
import { coins } from './mail';
import { newGuest } from './player';

export const POST = `mutation ($boardId: ID!, $score: SafeInt!, $requestId: ID) {
  postScore(boardId: $boardId, score: $score, requestId: $requestId) { score changed }
}`;
export const POST_FOR = `mutation ($accountId: ID!, $boardId: ID!, $score: SafeInt!, $requestId: ID) {
  postPlayerScore(accountId: $accountId, boardId: $boardId, score: $score, requestId: $requestId) { score }
}`;
const STANDING = '{ rank name tag score isMe }';
export const STANDINGS = `query ($boardId: ID!, $first: Int, $after: String, $previous: Boolean, $aroundMe: Boolean) {
  scoreStandings(boardId: $boardId, first: $first, after: $after, previous: $previous, aroundMe: $aroundMe) {
    startsAt endsAt totalCount nodes ${STANDING} mine ${STANDING} pageInfo { hasNextPage endCursor }
  }
}`;

/** From `{ upToRank: coins }`. */
export const prizes = (lines) =>
  Object.entries(lines).map(([rank, amount]) => ({ upToRank: Number(rank), reward: coins(amount) }));

/** Publishes a board that clients may post to, and gives it a player for each of the scores. */
export async function newBoard(server, input = {}, scores: number[] = []) {
  const boardId = `board-${randomUUID().slice(0, 8)}`;
  const content = editor(server.owner);
  await content.create('scoreBoard', { id: boardId, name: 'Races', clientsMayPost: true, ...input });
  await content.publish();
  const post = async (player, score, more = {}) => (await player.query(POST, { boardId, score, ...more })).postScore;
  const players = [];
  for (const score of scores) {
    players.push(await newGuest(server));
    await post(players.at(-1), score);
  }
  const read = async (more = {}, player = players[0]) =>
    (await player.query(STANDINGS, { boardId, ...more })).scoreStandings;
  return {
    ...{ boardId, players, post, read },
    ranks: async (more?, player?) => (await read(more, player)).nodes.map(({ rank, score }) => [rank, score]),
    async change(changes) {
      await content.update('scoreBoard', boardId, changes);
      return content.publish();
    },
  };
}

/** The coins in each of a player's mails. */
export async function mailedCoins(server, { id }): Promise<number[]> {
  const receipts = await server.db.mailReceipt.findMany({
    where: { accountId: id },
    include: { mail: true },
    orderBy: { mail: { sequence: 'asc' } },
  });
  return receipts.map(({ mail }) => mail.reward.currencies[0].amount);
}

/** More players than could sign up in a test. `score` is SQL over their number `n`. The board needs a score already. */
export async function addCrowd(server, boardId: string, count: number, score: string): Promise<void> {
  await server.db.$executeRawUnsafe(`
    WITH crowd AS (SELECT '${boardId}-' || n AS id, (${score})::bigint AS score FROM generate_series(1, ${count}) n),
    accounts AS (
      INSERT INTO "Account" (id, "supportCode", "formerEmails", "createdAt") SELECT id, id, '{}', now() FROM crowd)
    INSERT INTO "Score" (id, "periodId", "accountId", score, merit, "postedAt", "dueAt")
    SELECT p.id || '.' || crowd.id, p.id, crowd.id, score, score, p."startsAt", 'epoch'
    FROM crowd, "ScorePeriod" p WHERE p."boardId" = '${boardId}'`);
}
