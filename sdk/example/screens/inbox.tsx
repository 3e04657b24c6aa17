import { Check, MailOpen } from 'lucide-react';
import { Notice } from '../parts/basics';
import { announceGain, Goods } from '../parts/goods';
import { Message } from '../parts/message';
import { game, mailAfter, reload, useWorld, world } from '../state/game';
import { toast } from '../state/toast';
import { useAction } from '../state/use-action';
import type { Mail } from '../state/results';
import { formatTime, t } from '../text';

const isUnclaimed = ({ reward, claimedAt }: Mail) => reward !== null && claimedAt === null;
export const needsAttention = (mail: Mail) => mail.readAt === null || isUnclaimed(mail);

/** Puts these in the place of the mail with that id. */
function replace(id: string, ...next: Mail[]): void {
  world.set({ mail: world.get().mail.flatMap((held) => (held.id === id ? next : [held])) });
}

function Letter({ mail }: { mail: Mail }) {
  const { character } = useWorld();
  const [act, isBusy] = useAction();
  const { id, title, body, reward, expiresAt } = mail;

  async function claim() {
    replace(id, await game.mail.claim({ id, characterId: character?.id }));
    announceGain(reward);
    await reload.wallet();
  }

  return (
    <Message
      {...{ title, body, time: mail.sendAt, tag: isUnclaimed(mail) && t('gift'), isUnread: !mail.readAt }}
      markRead={async () => replace(id, await game.mail.markRead({ id }))}
    >
      {reward && <Goods reward={reward} />}
      {mail.experience > 0 && <p>{t('gives', mail.experience)}</p>}
      {expiresAt && <p className="muted">{t('expires', formatTime(expiresAt))}</p>}
      {isUnclaimed(mail) ? (
        <button className="button" aria-busy={isBusy} onClick={() => act(claim)}>
          {t('claim')}
        </button>
      ) : (
        <div className="row">
          <span className="grow done">
            {reward && <Check />}
            {reward && t('claimed')}
          </span>
          <button className="link" onClick={() => act(() => game.mail.delete({ id }).then(() => replace(id)))}>
            {t('delete')}
          </button>
        </div>
      )}
    </Message>
  );
}

export function InboxScreen() {
  const { mail, mailCursor, character } = useWorld();
  const [act, isBusy] = useAction();

  async function claimAll() {
    const { claimed, skipped, bagFull } = await game.mail.claimAll({ characterId: character?.id });
    announceGain(...claimed.map(({ reward }) => reward));
    const problem = bagFull ? t('bagFull') : skipped[0]?.message;
    if (problem) toast(problem);
    await Promise.all([reload.mail(), reload.wallet()]);
  }

  if (mail.length === 0 && !mailCursor) {
    return (
      <Notice icon={MailOpen} title={t('noMail')}>
        <p>{t('noMailHelp')}</p>
      </Notice>
    );
  }
  return (
    <>
      <div className="row">
        <h2 className="grow">{t('inbox')}</h2>
        {mail.some(isUnclaimed) && (
          <button className="button small" aria-busy={isBusy} onClick={() => act(claimAll)}>
            {t('claimAll')}
          </button>
        )}
      </div>
      {mail.map((letter) => (
        <Letter key={letter.id} mail={letter} />
      ))}
      {mailCursor && (
        <button className="link" onClick={() => act(() => mailAfter(mail, mailCursor).then(world.set))}>
          {t('more')}
        </button>
      )}
    </>
  );
}
