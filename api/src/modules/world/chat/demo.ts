import { addTime, MINUTE } from '../../../core/clock';
import type { DemoPart } from '../../demo-part';
import { evidenceOf } from './moderation/evidence';

const TALK = [
  'Anyone up for the boss by the old gate?',
  'On my way, wait for me.',
  'Where do the moths spawn? I need three more for a quest.',
  'East of the revive point, past the wall.',
  '有人一起组队吗？还差一个。',
  'Finally got the jade bow!',
  'Congratulations!',
  '这个首领太难打了，记得带药水。',
  'Is the mantle worth the silver?',
  'Save it for the next tier.',
  'Good night, all.',
];
const SPAM = { text: '********** at half price, whisper me', typedText: 'Cheap g0ld at half price, whisper me' };
const INSULTS = ['You are the worst player on this server.', 'Uninstall, nobody wants you here.'];

export const sampleWords = () => ({
  filteredWords: [
    { id: 'cheap-gold', word: 'cheap gold', insideWords: false },
    { id: 'power-levelling', word: '代练', insideWords: false },
  ],
});

/** The last to play talk in the world channel, and the report of abuse has its evidence. */
export const chatDemo: DemoPart = {
  begin({ dice, now }) {
    const seen = new Map<string, { senderId: string; senderAccountId: string; senderName: string }>();
    return {
      play({ player: { character }, accountId }) {
        if (!character) return;
        seen.delete(character.id);
        seen.set(character.id, { senderId: character.id, senderAccountId: accountId, senderName: character.name });
      },
      async store(tx) {
        const line = (sentAt: Date) => ({ id: dice.id(), sentAt, hasPersonalText: false });
        const report = await tx.report.findFirst({
          where: { category: 'ABUSE', reporterId: { in: [...seen.keys()] } },
        });
        const sender = seen.get(report?.targetId ?? '');
        if (report?.reporterId && sender) {
          const {
            reporterId: recipientId,
            reporterAccountId: recipientAccountId,
            reporterName: recipientName,
          } = report;
          for (const [at, text] of INSULTS.entries()) {
            const whisper = { channel: 'PRIVATE', text, recipientId, recipientAccountId, recipientName } as const;
            const readerIds = [sender.senderId, recipientId];
            const sentAt = addTime(report.createdAt, (at - INSULTS.length) * MINUTE);
            const stored = await tx.chatMessage.create({ data: { ...line(sentAt), ...sender, ...whisper, readerIds } });
            await tx.chatEvidence.createMany({ data: evidenceOf(report, stored) });
          }
        }
        const said = TALK.map((text) => ({ text })).toSpliced(7, 0, SPAM);
        const speakers = [...seen.values()].slice(-said.length);
        const lines = speakers.map((speaker, at) => ({
          ...{ ...line(addTime(now, (at - said.length) * MINUTE)), ...speaker, text: '', ...said[at] },
          ...{ channel: 'WORLD' as const, readerIds: [] },
        }));
        await tx.chatMessage.createMany({ data: lines });
      },
    };
  },
};
