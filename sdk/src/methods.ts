import type { Api } from './api.js';
import { ADVENTURE, BAG, BALANCE, BATTLE, CHARACTER, MAIL, NOTICE, PRIZE, REWARD, SCORE, STANDING } from './fields.js';
import type { Mutations, Queries } from './generated/schema.js';

type Args<Name extends keyof Mutations> = Mutations[Name]['args'];

/** A method takes the arguments of the operation that it runs. */
export function createMethods({ query, mutate }: Api) {
  return {
    /** Needs no player, and works during maintenance. */
    status: () =>
      query('status', {}, [
        'serverTime',
        'isTester',
        'updateRequired',
        'minimumVersion',
        'storeUrl',
        { maintenance: NOTICE, upcomingMaintenance: NOTICE },
      ]),

    /** The account's currencies. A character's are on the character. */
    balances: async () => (await query('playerSnapshot', {}, [{ balances: BALANCE }])).balances,

    puzzle: {
      async progress() {
        const fields = ['currentLevelId', 'completedLevelIds', { unlockedHints: ['levelId', 'hint', 'text'] }] as const;
        return (await query('playerSnapshot', {}, [{ puzzle: fields }])).puzzle;
      },
      unlockHint: (args: Args<'unlockHint'>) => mutate('unlockHint', args, ['text', 'lives']),
      submitAnswer: (args: Args<'submitAnswer'>) => mutate('submitAnswer', args, ['correct', 'reward', 'lives']),
    },

    adventure: {
      progress: async () => (await query('playerSnapshot', {}, [{ adventure: ADVENTURE }])).adventure,
      startBattle: (args: Args<'startBattle'>) => mutate('startBattle', args, BATTLE),
      answerBattle: (args: Args<'answerBattle'>) => mutate('answerBattle', args, ['correct', { battle: BATTLE }]),
      escapeBattle: (args: Args<'escapeBattle'> = {}) => mutate('escapeBattle', args, BATTLE),
      rest: (args: Args<'rest'> = {}) => mutate('rest', args, ADVENTURE),
      recover: (args: Args<'recover'> = {}) => mutate('recover', args, ADVENTURE),
      enrollChapter: (args: Args<'enrollChapter'>) => mutate('enrollChapter', args, ADVENTURE),
      completeChapter: (args: Args<'completeChapter'>) =>
        mutate('completeChapter', args, ['passed', { adventure: ADVENTURE }]),
    },

    mall: {
      offers: () => query('mallOffers', {}, ['mallPriceId', 'price', 'remaining', 'resetsAt']),
      purchase: (args: Args<'purchase'>) =>
        mutate('purchase', args, [
          'id',
          'at',
          'mallPriceId',
          'characterId',
          'quantity',
          'currencyId',
          'paid',
          { goods: REWARD },
        ]),
    },

    redeemCode: (args: Args<'redeemCode'>) => mutate('redeemCode', args, [{ reward: REWARD }]),

    chests: {
      odds: (args: Queries['chestOdds']['args']) =>
        query('chestOdds', args, [
          'guaranteeAfter',
          'guaranteedWithin',
          { prizes: [...PRIZE, 'chance', 'overallChance'] },
        ]),
      open: (args: Args<'openChest'>) =>
        mutate('openChest', args, ['mailed', 'guaranteedWithin', { prizes: PRIZE, reward: REWARD }]),
    },

    calendars: {
      standings: () => query('calendarStandings', {}, STANDING),
      claim: (args: Args<'claimCalendarReward'>) =>
        mutate('claimCalendarReward', args, ['day', 'mailed', { reward: REWARD, standing: STANDING }]),
    },

    mail: {
      inbox: (args: Queries['inbox']['args'] = {}) =>
        query('inbox', args, [{ nodes: MAIL, pageInfo: ['hasNextPage', 'endCursor'] }]),
      counts: () => query('mailCounts', {}, ['channel', 'unread', 'unclaimed']),
      markRead: (args: Args<'markMailRead'>) => mutate('markMailRead', args, MAIL),
      claim: (args: Args<'claimMail'>) => mutate('claimMail', args, MAIL),
      claimAll: (args: Args<'claimAllMail'> = {}) =>
        mutate('claimAllMail', args, ['bagFull', 'hasMore', { claimed: MAIL, skipped: ['id', 'code', 'message'] }]),
      delete: (args: Args<'deleteMail'>) => mutate('deleteMail', args, ['id']),
    },

    scores: {
      standings: (args: Queries['scoreStandings']['args']) =>
        query('scoreStandings', args, [
          'startsAt',
          'endsAt',
          'totalCount',
          { nodes: SCORE, mine: SCORE, pageInfo: ['hasNextPage', 'endCursor'] },
        ]),
      post: (args: Args<'postScore'>) => mutate('postScore', args, ['score', 'changed']),
    },

    announcements: {
      list: () => query('announcements', {}, ['id', 'title', 'body', 'important', 'startsAt', 'endsAt', 'read']),
      markRead: (args: Args<'markAnnouncementRead'>) => mutate('markAnnouncementRead', args, []),
    },

    characters: {
      list: async () => (await query('me', {}, [{ characters: CHARACTER }])).characters,
      get: (args: Queries['character']['args']) => query('character', args, CHARACTER),
      create: (args: Args<'createCharacter'>) => mutate('createCharacter', args, CHARACTER),
      select: (args: Args<'selectCharacter'>) => mutate('selectCharacter', args, CHARACTER),
      delete: (args: Args<'deleteCharacter'>) => mutate('deleteCharacter', args, ['id']),
      useItem: (args: Args<'useItem'>) => mutate('useItem', args, [{ received: REWARD, bag: BAG }]),
    },
  };
}
