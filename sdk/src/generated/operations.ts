// Written by `npm run generate` from api/schema/game.graphql.

export const QUERY_ARGUMENTS: Record<string, Record<string, string> | undefined> = {
  character: { id: 'ID!' },
  contentSnapshot: { since: 'Int' },
  inbox: { after: 'String', channel: 'MailChannel', first: 'Int' },
};

export const MUTATION_ARGUMENTS: Record<string, Record<string, string> | undefined> = {
  answerBattle: { battleId: 'ID!', choice: 'Int!', requestId: 'ID', turn: 'Int!' },
  attachUsername: { password: 'String!', requestId: 'ID', username: 'String!' },
  changePassword: { currentPassword: 'String!', newPassword: 'String!', requestId: 'ID' },
  claimAllMail: { channel: 'MailChannel', characterId: 'ID', requestId: 'ID' },
  claimMail: { characterId: 'ID', id: 'ID!', requestId: 'ID' },
  completeChapter: { answers: '[Int!]!', chapterId: 'ID!', requestId: 'ID' },
  createCharacter: { input: 'CreateCharacterInput!', requestId: 'ID' },
  deleteCharacter: { id: 'ID!', requestId: 'ID' },
  deleteMail: { id: 'ID!', requestId: 'ID' },
  discardItem: { characterId: 'ID!', itemId: 'ID!', quantity: 'Int', requestId: 'ID', slot: 'Int!' },
  enrollChapter: { chapterId: 'ID!', requestId: 'ID' },
  escapeBattle: { battleId: 'ID', requestId: 'ID' },
  markAnnouncementRead: { id: 'ID!', requestId: 'ID' },
  markMailRead: { id: 'ID!', requestId: 'ID' },
  moveItem: { characterId: 'ID!', from: 'Int!', quantity: 'Int', requestId: 'ID', to: 'Int!' },
  purchase: { characterId: 'ID', expectedPrice: 'SafeInt!', mallPriceId: 'ID!', quantity: 'Int', requestId: 'ID!' },
  recover: { requestId: 'ID' },
  register: { password: 'String!', username: 'String!' },
  renewToken: { requestId: 'ID' },
  rest: { requestId: 'ID' },
  saveCharacter: { data: 'JSON!', id: 'ID!', requestId: 'ID', revision: 'Int!', saveFormat: 'Int' },
  selectCharacter: { id: 'ID!', requestId: 'ID' },
  setEmail: { email: 'String', requestId: 'ID' },
  signIn: { password: 'String!', username: 'String!' },
  signInWithDevice: { deviceSecret: 'String!' },
  signInWithRecoveryCode: { code: 'String!', deviceSecret: 'String!' },
  signOut: { requestId: 'ID' },
  startBattle: { encounterId: 'ID!', requestId: 'ID' },
  submitAnswer: { answer: 'String!', levelId: 'ID!', requestId: 'ID' },
  tidyBag: { characterId: 'ID!', requestId: 'ID' },
  unlockHint: { hint: 'Int!', levelId: 'ID!', requestId: 'ID' },
  useItem: { characterId: 'ID!', itemId: 'ID!', quantity: 'Int', requestId: 'ID', slot: 'Int!' },
};

/** The server keeps no result of these, so a `requestId` does not make them safe to repeat. */
export const SECRET_MUTATIONS = ['attachUsername', 'changePassword', 'register', 'renewToken', 'signIn', 'signInWithDevice', 'signInWithRecoveryCode'];
