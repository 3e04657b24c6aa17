import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { befriend, foundGuild, newHero, newHeroes, publishSettings, uniqueName } from '../../../test/helpers/community';
import { useServer } from '../../../test/harness';
import { listen, tally } from '../../../test/helpers/player';
import { eventually } from '../../../test/support/wait';

const server = useServer({ env: { MODULES: 'community', RATE_LIMITS: 'off' } });
const LIMITS = {
  maxGuildMembers: 3,
  maxGuildApplicants: 4,
  maxGuildApplications: 2,
  maxFriends: 2,
  maxFriendRequests: 4,
  maxEnemies: 2,
  maxBlocks: 2,
  maxOpenReports: 2,
};
let defaults;

beforeAll(async () => {
  defaults = (await server.game().query('{ gameSettings { maxGuildMembers maxFriends } }')).gameSettings;
  await publishSettings(server, LIMITS);
});

/** A deadlock would otherwise pass unseen, since its transaction is run again. */
function watchRetries() {
  const { db } = server.app.services;
  const transaction = db.transaction.bind(db);
  const seen = { retries: 0 };
  const spy = vi.spyOn(db, 'transaction').mockImplementation((work) => {
    let runs = 0;
    return transaction((...given) => {
      if (runs++ > 0) seen.retries++;
      return work(...given);
    });
  });
  onTestFinished(() => spy.mockRestore());
  return seen;
}

it('publishes 50 members and 100 friends as the defaults', () => {
  expect(defaults).toEqual({ maxGuildMembers: 50, maxFriends: 100 });
});

describe('guilds', () => {
  it('are founded, found, joined, handed over, left and disbanded', async () => {
    const [leader, first, second] = await newHeroes(server, 3);
    const { id: guildId } = await leader.act('createGuild', { name: ' Night Owls ' });
    expect(await first.refusal('createGuild', { name: 'NIGHT owls' })).toMatchObject({
      code: 'CONFLICT',
      fields: [{ path: 'name', rule: 'taken' }],
    });
    expect(await first.outcome('createGuild', { name: ' ' })).toBe('BAD_USER_INPUT');
    expect(await leader.outcome('createGuild', { name: 'Another' })).toBe('NOT_ALLOWED');
    expect((await first.client.query('{ guilds(search: "t OWL") { nodes { id } } }')).guilds.nodes).toEqual([
      { id: guildId },
    ]);

    await first.act('applyToGuild', { guildId });
    expect(await first.act('applyToGuild', { guildId })).toBe(false);
    await second.act('applyToGuild', { guildId });
    expect(await second.list('guildApplications')).toEqual([second.id]);
    expect(await second.act('withdrawGuildApplication', { guildId })).toBe(true);
    expect(await leader.list('guildApplications')).toEqual([first.id]);
    expect(await leader.outcome('reviewGuildApplication', { applicantId: second.id, accept: true })).toBe('NOT_FOUND');
    await second.act('applyToGuild', { guildId });
    await leader.act('reviewGuildApplication', { applicantId: second.id, accept: false });
    await leader.act('reviewGuildApplication', { applicantId: first.id, accept: true });
    await leader.act('setGuildNotice', { notice: 'Raid at nine' });
    expect(await first.guild()).toMatchObject({
      name: 'Night Owls',
      notice: 'Raid at nine',
      leaderId: leader.id,
      memberCount: 2,
    });
    expect(await second.guild()).toBeNull();
    expect(await second.mail()).toEqual([`Night Owls declined the application of ${second.name}.`]);
    expect(await first.mail('zh-CN')).toEqual([`${first.name} 已加入公会「Night Owls」。`]);

    expect(await leader.outcome('leaveGuild')).toBe('NOT_ALLOWED');
    expect(await leader.outcome('removeGuildMember', { memberId: leader.id })).toBe('NOT_ALLOWED');
    expect(await leader.outcome('handOverGuild', { memberId: second.id })).toBe('NOT_FOUND');
    await leader.act('handOverGuild', { memberId: first.id });
    await leader.act('leaveGuild');
    expect(await first.guild()).toMatchObject({ leaderId: first.id, members: [{ character: { id: first.id } }] });
    await first.act('leaveGuild');
    await second.act('createGuild', { name: 'Night Owls' });
  });

  it('are run by their leader alone', async () => {
    const [leader, member, third] = await newHeroes(server, 3);
    const guild = await foundGuild(server, leader, member, third);
    const attempts = [
      member.attempt('removeGuildMember', { memberId: third.id }),
      member.attempt('handOverGuild', { memberId: member.id }),
      member.attempt('reviewGuildApplication', { applicantId: third.id, accept: true }),
      member.attempt('setGuildNotice', { notice: 'Mine' }),
      member.attempt('disbandGuild'),
      member.attempt('disbandGuild', { characterId: leader.id }),
    ];
    expect(await tally(attempts)).toEqual({ NOT_ALLOWED: 5, NOT_FOUND: 1 });

    await leader.act('removeGuildMember', { memberId: third.id });
    await leader.act('disbandGuild');
    expect((await third.mail())[0]).toBe(`${third.name} was removed from ${guild.name}.`);
    expect((await member.mail())[0]).toBe(`${guild.name} has been disbanded.`);
    expect(await member.guild()).toBeNull();
  });
});

describe('contacts', () => {
  it('are found by name, and become friends and part again', async () => {
    const [ann, bo] = await newHeroes(server, 2);
    const found = await ann.client.query(`{ findCharacters(name: "${bo.name.toUpperCase()}") { nodes { id level } } }`);
    expect(found.findCharacters.nodes).toEqual([{ id: bo.id, level: 1 }]);

    const heard = await listen(server, bo.client.token);
    expect(await ann.act('requestFriend', bo.other)).toBe('REQUESTED');
    await eventually(() => expect(heard.events).toMatchObject([{ kind: 'MAIL' }]));
    expect([await ann.list('sentFriendRequests'), await bo.list('receivedFriendRequests')]).toEqual([
      [bo.id],
      [ann.id],
    ]);
    expect(await ann.outcome('acceptFriendRequest', bo.other)).toBe('NOT_FOUND');
    expect(await bo.act('declineFriendRequest', ann.other)).toBe(true);
    await ann.act('requestFriend', bo.other);
    expect(await ann.act('cancelFriendRequest', bo.other)).toBe(true);
    expect(await bo.outcome('acceptFriendRequest', ann.other)).toBe('NOT_FOUND');
    await befriend(ann, bo);
    expect(await bo.mail()).toEqual([`${ann.name} would like to be friends with ${bo.name}.`]);
    expect((await ann.client.query('{ friends { nodes { online } } }')).friends.nodes).toEqual([{ online: true }]);
    expect((await server.owner.query('{ mails { totalCount } }')).mails.totalCount).toBe(0);

    expect(await ann.outcome('addEnemy', bo.other)).toBe('NOT_ALLOWED');
    await bo.act('removeFriend', ann.other);
    await ann.act('addEnemy', bo.other);
    expect([await ann.list('friends'), await ann.list('enemies'), await bo.list('enemies')]).toEqual([[], [bo.id], []]);
    expect(await bo.mail()).toHaveLength(1);
    expect(await ann.act('removeEnemy', bo.other)).toBe(true);
  });

  it("are other players' characters, and an account with several names its own", async () => {
    const ann = await newHero(server);
    const otherId = await ann.client.createCharacter('Second');
    expect(await ann.outcome('requestFriend', { otherId })).toBe('BAD_USER_INPUT');
    expect(await ann.outcome('requestFriend', { characterId: ann.id, otherId })).toBe('NOT_ALLOWED');
    expect(await ann.outcome('blockCharacter', { characterId: ann.id, otherId: ann.id })).toBe('NOT_ALLOWED');
  });

  it('are shown without an account id', () => {
    const fieldsOf = (type: string) => Object.keys(server.app.schemas.game.getType(type).getFields());
    const shown = ['CharacterProfile', 'Contact', 'Guild', 'OwnGuild', 'GuildMember', 'GuildApplication'].flatMap(
      fieldsOf,
    );
    expect(shown.filter((name) => /account/i.test(name))).toEqual([]);
  });
});

describe('a block', () => {
  /** Everything that the viewer can learn about the other, with the other's id and name taken out. */
  async function everyRoute(viewer, other) {
    const lists = ['friends', 'sentFriendRequests', 'receivedFriendRequests', 'enemies'];
    const answers = [
      await viewer.client.raw(`{ characterProfile(otherId: "${other.id}") { name } }`),
      await viewer.client.raw(`{ findCharacters(name: "${other.name}") { totalCount nodes { id } } }`),
      await viewer.client.raw(`{ ${lists.map((list) => `${list} { totalCount }`)} mailCounts { unread } }`),
    ];
    const mutations =
      'requestFriend acceptFriendRequest declineFriendRequest cancelFriendRequest removeFriend addEnemy removeEnemy blockCharacter unblockCharacter';
    for (const name of mutations.split(' ')) answers.push(await viewer.attempt(name, other.other));
    const reported = await viewer.outcome('reportCharacter', { ...other.other, category: 'ABUSE' });
    return JSON.stringify([answers.map(({ body }) => body), reported])
      .replaceAll(other.id, 'ID')
      .replaceAll(other.name, 'NAME');
  }

  it('looks to its target exactly like a deleted character', async () => {
    const [target, blocker, witness, leaver] = await newHeroes(server, 4);
    await befriend(target, blocker);
    await befriend(witness, leaver);
    await blocker.act('blockCharacter', target.other);
    await leaver.act('deleteCharacter', { id: leaver.id });

    expect(await everyRoute(target, blocker)).toBe(await everyRoute(witness, leaver));
    expect(await target.outcome('requestFriend', blocker.other)).toBe('NOT_FOUND');
    expect(await server.db.report.count({ where: { targetId: blocker.id } })).toBe(1);
    expect([await blocker.list('friends'), await blocker.list('blockedCharacters')]).toEqual([[], [target.id]]);
    expect(await blocker.outcome('requestFriend', target.other)).toBe('NOT_ALLOWED');
    await blocker.act('unblockCharacter', target.other);
    expect(await target.act('requestFriend', blocker.other)).toBe('REQUESTED');
  });

  it('ends enmity both ways, and lets an application through without mail', async () => {
    const [leader, target] = await newHeroes(server, 2);
    const { id: guildId } = await foundGuild(server, leader);
    await leader.act('addEnemy', target.other);
    await target.act('addEnemy', leader.other);
    await leader.act('blockCharacter', target.other);
    expect([await leader.list('enemies'), await target.list('enemies')]).toEqual([[], []]);
    expect(await target.act('applyToGuild', { guildId })).toBe(true);
    expect(await leader.mail()).toEqual([]);
  });
});

describe('requests at the same time', () => {
  it('fill a guild and its waiting list no further than the limits', async () => {
    const [leader, ...applicants] = await newHeroes(server, 7);
    const { id: guildId } = await foundGuild(server, leader);
    expect(await tally(applicants.map((hero) => hero.attempt('applyToGuild', { guildId })))).toEqual({
      OK: 4,
      NOT_ALLOWED: 2,
    });
    const waiting = await leader.list('guildApplications');
    const reviews = waiting.map((applicantId) =>
      leader.attempt('reviewGuildApplication', { applicantId, accept: true }),
    );
    expect(await tally(reviews)).toEqual({ OK: 2, NOT_ALLOWED: 2 });
    expect((await leader.guild()).members).toHaveLength(3);
  });

  it('give a name to one guild, and a character to one guild', async () => {
    const [hero, ...leaders] = await newHeroes(server, 5);
    const name = uniqueName();
    expect(await tally(leaders.map((leader) => leader.attempt('createGuild', { name })))).toEqual({
      OK: 1,
      CONFLICT: 3,
    });
    const guilds = await Promise.all(
      leaders.map(async (leader) => (await leader.guild()) ?? foundGuild(server, leader)),
    );
    expect(await tally(guilds.map(({ id }) => hero.attempt('applyToGuild', { guildId: id })))).toEqual({
      OK: 2,
      NOT_ALLOWED: 2,
    });
    const reviews = leaders.map((leader) =>
      leader.attempt('reviewGuildApplication', { applicantId: hero.id, accept: true }),
    );
    expect(await tally(reviews)).toEqual({ OK: 1, NOT_FOUND: 3 });
  });

  it('make one friendship of crossing requests, without a deadlock', async () => {
    const heroes = await newHeroes(server, 8);
    const seen = watchRetries();
    const answers = await Promise.all(heroes.map((hero, at) => hero.act('requestFriend', heroes[at ^ 1].other)));
    expect(answers.filter((state) => state === 'FRIENDS')).toHaveLength(4);
    for (const [at, hero] of heroes.entries()) expect(await hero.list('friends')).toEqual([heroes[at ^ 1].id]);
    expect(seen.retries).toBe(0);
  });

  it('keep every list within its limit', async () => {
    const [hero, ...others] = await newHeroes(server, 7);
    const each = (name: string, args = {}) =>
      tally(others.map(({ other }) => hero.attempt(name, { ...other, ...args })));
    const fromEach = (name: string) => tally(others.map((other) => other.attempt(name, hero.other)));
    expect(await fromEach('requestFriend')).toEqual({ OK: 4, NOT_ALLOWED: 2 });
    await each('declineFriendRequest');
    expect(await each('addEnemy')).toEqual({ OK: 2, NOT_ALLOWED: 4 });
    expect(await each('requestFriend')).toEqual({ OK: 4, NOT_ALLOWED: 2 });
    expect(await fromEach('acceptFriendRequest')).toEqual({ OK: 2, NOT_ALLOWED: 2, NOT_FOUND: 2 });
    expect(await each('reportCharacter', { category: 'CHEAT' })).toEqual({ OK: 2, NOT_ALLOWED: 4 });
    expect(await each('blockCharacter')).toEqual({ OK: 2, NOT_ALLOWED: 4 });
    expect(await hero.refusal('blockCharacter', (await newHero(server)).other)).toMatchObject({
      reason: 'maxBlocks',
      limit: 2,
    });
  });

  it('never leave a blocked friend, or a guild led by a deleted character', async () => {
    const [leader, heir, last, ann, bo] = await newHeroes(server, 5);
    await foundGuild(server, leader, heir, last);
    await befriend(leader, heir);
    await ann.act('requestFriend', bo.other);
    const seen = watchRetries();
    await Promise.all([
      leader.act('deleteCharacter', { id: leader.id }),
      heir.act('deleteCharacter', { id: heir.id }),
      bo.attempt('acceptFriendRequest', ann.other),
      ann.act('blockCharacter', bo.other),
    ]);
    expect(await last.guild()).toMatchObject({ leaderId: last.id, memberCount: 1 });
    expect([await ann.list('friends'), await bo.list('friends')]).toEqual([[], []]);
    expect(seen.retries).toBe(0);
  });
});
