// What the typed methods ask for. Only fields that every installation has, whichever modules are off.
export const BALANCE = ['currencyId', 'amount', 'nextRefillAt', 'fullAt'] as const;
export const REWARD = [{ currencies: ['currencyId', 'amount'], items: ['itemId', 'quantity'] }] as const;
export const PRIZE = ['index', 'tag', 'rare', { reward: REWARD }] as const;
export const BAG = ['slot', 'itemId', 'quantity'] as const;
export const SCORE = ['rank', 'name', 'tag', 'score', 'isMe'] as const;
export const NOTICE = ['title', 'message', 'startsAt', 'endsAt'] as const;

export const CHARACTER = [
  'id',
  'name',
  'classId',
  'genderId',
  'portrait',
  'zone',
  'level',
  'experience',
  'revision',
  'createdAt',
  { balances: BALANCE, bag: BAG },
] as const;

export const BATTLE = [
  'id',
  'encounterId',
  'status',
  'turn',
  'hearts',
  'health',
  'reward',
  { question: ['prompt', 'options'] },
] as const;

export const ADVENTURE = [
  'level',
  'experience',
  'experienceToNext',
  'health',
  'maxHealth',
  'enrolledChapterIds',
  'completedChapterIds',
  'defeatedEncounterIds',
  { battle: BATTLE },
] as const;

export const MAIL = [
  'id',
  'channel',
  'title',
  'body',
  'sendAt',
  'expiresAt',
  'readAt',
  'claimedAt',
  'experience',
  { reward: REWARD },
] as const;

export const STANDING = ['calendarId', 'claimedDays', 'canClaim', 'nextClaimAt'] as const;
