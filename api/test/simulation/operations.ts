const BATTLE = '{ id encounterId status turn hearts health reward question { prompt options } }';
export const ADVENTURE = `{
  level experience experienceToNext health maxHealth enrolledChapterIds completedChapterIds defeatedEncounterIds
  battle ${BATTLE}
}`;

export const SNAPSHOT = `{
  playerSnapshot {
    balances { currencyId amount }
    puzzle { currentLevelId completedLevelIds unlockedHints { levelId hint text } }
    adventure ${ADVENTURE}
  }
}`;

function mutation(name: string, types: Record<string, string>, selection: string): [string, string] {
  const all = Object.entries({ requestId: 'ID', ...types });
  const variables = all.map(([key, type]) => `$${key}: ${type}`).join(', ');
  const args = all.map(([key]) => `${key}: $${key}`).join(', ');
  return [name, `mutation (${variables}) { result: ${name}(${args}) ${selection} }`];
}

const BY_STAFF = { accountId: 'ID!', reason: 'String = "Test"' };
const PROGRESS = '{ currentLevelId }';

export const PLAYER_MUTATIONS = Object.fromEntries([
  mutation('unlockHint', { levelId: 'ID!', hint: 'Int!' }, '{ text lives }'),
  mutation('submitAnswer', { levelId: 'ID!', answer: 'String!' }, '{ correct reward lives }'),
  mutation('startBattle', { encounterId: 'ID!' }, BATTLE),
  mutation('answerBattle', { battleId: 'ID!', turn: 'Int!', choice: 'Int!' }, `{ correct battle ${BATTLE} }`),
  mutation('escapeBattle', { battleId: 'ID' }, BATTLE),
  mutation('rest', {}, ADVENTURE),
  mutation('recover', {}, ADVENTURE),
  mutation('enrollChapter', { chapterId: 'ID!' }, ADVENTURE),
  mutation('completeChapter', { chapterId: 'ID!', answers: '[Int!]!' }, `{ passed adventure ${ADVENTURE} }`),
  mutation(
    'purchase',
    { mallPriceId: 'ID!', expectedPrice: 'SafeInt!', quantity: 'Int = 1', requestId: 'ID!' },
    '{ id paid }',
  ),
]);

export const STAFF_MUTATIONS = Object.fromEntries([
  mutation('setPuzzleProgress', { ...BY_STAFF, levelId: 'ID!' }, PROGRESS),
  mutation('resetPuzzleProgress', BY_STAFF, PROGRESS),
  mutation(
    'adjustBalance',
    { ...BY_STAFF, currencyId: 'ID!', amount: 'SafeInt!', requestId: 'ID!' },
    '{ balanceAfter }',
  ),
  mutation('refundPurchase', { id: 'ID!', reason: BY_STAFF.reason }, '{ paid }'),
]);
