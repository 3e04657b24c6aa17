import { lowerFirst } from '../../src/core/text';
import type { TestServer } from '../harness';
import { editor } from './content';

/** The members join in the order given. */
export async function formParty(leader, ...members) {
  for (const member of members) {
    await leader.act('inviteToParty', member.other);
    await member.act('acceptPartyInvitation', leader.other);
  }
}

export async function publishSingleton(server: TestServer, type: string, input: object) {
  await editor(server.owner).update(lowerFirst(type), 'default', input);
  await editor(server.owner).publish();
}

/** Says the lines in turn, and gives the last one's id. */
export async function say(hero, channel: string, texts: string | string[], more = {}): Promise<string> {
  let id;
  for (const text of [texts].flat()) ({ id } = await hero.act('sendChat', { channel, text, ...more }));
  return id;
}

/** The texts, oldest first. */
export async function history(hero, channel: string, more = ''): Promise<string[]> {
  const { chatMessages } = await hero.client.query(`{ chatMessages(channel: ${channel} ${more}) { nodes { text } } }`);
  return chatMessages.nodes.map(({ text }) => text).reverse();
}
