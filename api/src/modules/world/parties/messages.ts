import { withMessages } from '../../../core/messages';

export const MESSAGES = {
  notInParty: ['{name} is not in a party.', '{name} 不在任何队伍中。'],
  alreadyInParty: ['{name} is already in a party.', '{name} 已经在队伍中。'],
  onlyPartyLeader: ["Only the party's leader may do this.", '只有队长才能执行此操作。'],
  partyFull: ['The party is full. The limit is {limit}.', '队伍已满，上限是 {limit} 人。'],
  tooManyInvitations: [
    'Too many invitations are waiting for an answer. The limit is {limit}.',
    '等待回应的邀请过多，上限是 {limit} 个。',
  ],
  noSuchInvitation: ['There is no such invitation. It may have expired.', '找不到该邀请，它可能已过期。'],
  chooseAnotherMember: ['Choose another member than yourself.', '请选择自己以外的队员。'],
  partyMember: ['party member', '队员'],
} as const;

export const say = withMessages('world', MESSAGES);
