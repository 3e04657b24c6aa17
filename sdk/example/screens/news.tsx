import { Megaphone } from 'lucide-react';
import { Notice } from '../parts/basics';
import { Message } from '../parts/message';
import { game, reload, useWorld } from '../state/game';
import { t } from '../text';

export function NewsScreen() {
  const { announcements } = useWorld();
  if (announcements.length === 0) {
    return (
      <Notice icon={Megaphone} title={t('noNews')}>
        <p>{t('noNewsHelp')}</p>
      </Notice>
    );
  }
  return (
    <>
      <h2>{t('news')}</h2>
      {announcements.map(({ id, title, body, startsAt, important, read }) => (
        <Message
          key={id}
          {...{ title, body, time: startsAt, tag: important && t('important'), isUnread: !read }}
          markRead={() => game.announcements.markRead({ id }).then(reload.announcements)}
        />
      ))}
    </>
  );
}
