import { expect, test } from 'vitest';
import { newHero } from '../../api/test/helpers/community';
import { eventually } from '../../api/test/support/wait';
import { newGuest, until } from './device';

export function subscriptionCases(server) {
  test('a subscription outlasts its socket, and one that is refused or ended leaves the others alone', async () => {
    const [{ game, proxy }, other] = [await newGuest(server), await newHero(server)];
    const { id: characterId } = await game.characters.create({ input: { name: 'Listener' } });
    const [invited, lines, errors] = [[], [], []];
    const stop = game.subscribe('chatMessageSent', { characterId }, ['text'], ({ text }) => lines.push(text));
    game.subscribe('partyStatus', {}, [{ invitations: [{ from: ['id'] }] }], ({ invitations }) =>
      invited.push(invitations.length),
    );
    game.connect();
    await until(() => invited.length === 1);
    proxy.cutSockets();
    await until(() => invited.length === 2);
    await game.online();
    const refused = ({ code }) => errors.push(code);
    game.subscribe('chatMessageSent', { characterId: other.id }, ['text'], (line) => lines.push(line), refused);
    await eventually(() => expect(errors).toEqual(['NOT_FOUND']));

    await other.act('sendChat', { channel: 'PRIVATE', otherId: characterId, text: 'Heard' });
    await until(() => lines.length);
    stop();
    await other.act('sendChat', { channel: 'PRIVATE', otherId: characterId, text: 'Not heard' });
    await other.act('inviteToParty', { otherId: characterId });
    await eventually(() => expect(invited).toEqual([0, 0, 1]));
    expect([lines, proxy.upgrades]).toEqual([['Heard'], 2]);
  });
}
