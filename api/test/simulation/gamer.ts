import { randomUUID } from 'node:crypto';
import type { TestServer } from '../harness';
import { newGuest, outcomeOf } from '../helpers/player';
import { PLAYER_MUTATIONS, SNAPSHOT, STAFF_MUTATIONS } from './operations';

/** The last option is wrong in both. */
export const QUESTIONS = [
  { prompt: 'First?', options: ['no', 'yes', 'never'], correctIndex: 1 },
  { prompt: 'Second?', options: ['yes', 'no', 'never'], correctIndex: 0 },
];

export const encounter = (id: string, overrides = {}) => ({ id, name: id, questions: QUESTIONS, ...overrides });
export const chapter = (id: string, overrides = {}) => ({ id, title: id, questions: QUESTIONS, ...overrides });
export const livesOffer = (id: string, price: number, lives: number) => ({
  id,
  name: id,
  currencyId: 'coins',
  price,
  reward: { currencies: [{ currencyId: 'lives', amount: lives }], items: [] },
});

/** A guest who plays by the name of a mutation. The owner sends those that are for staff. */
export async function newGamer(server: TestServer, coins = 0) {
  const player = await newGuest(server);
  const send = (name: string, args = {}) =>
    name in STAFF_MUTATIONS
      ? server.owner.raw(STAFF_MUTATIONS[name], { accountId: player.id, requestId: randomUUID(), ...args })
      : player.raw(PLAYER_MUTATIONS[name], args);
  /** The result, or the code of the refusal. */
  const act = async (name: string, args = {}) => {
    const response = await send(name, args);
    return response.body.errors ? outcomeOf(response) : response.body.data.result;
  };
  const snapshot = async () => (await player.query(SNAPSHOT)).playerSnapshot;
  /** Answers the battle's turn, for encounters that ask `QUESTIONS`. */
  const strike = async ({ id, turn }, correct = true) => {
    const choice = correct ? QUESTIONS[turn % QUESTIONS.length].correctIndex : 2;
    return (await act('answerBattle', { battleId: id, turn, choice })).battle;
  };
  if (coins > 0) await act('adjustBalance', { currencyId: 'coins', amount: coins });

  return Object.assign(player, {
    send,
    act,
    snapshot,
    strike,
    puzzle: async () => (await snapshot()).puzzle,
    adventure: async () => (await snapshot()).adventure,
    balance: async (id: string) => (await snapshot()).balances.find(({ currencyId }) => currencyId === id)?.amount,
  });
}
