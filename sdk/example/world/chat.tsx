import { MessageSquareOff, SendHorizontal } from 'lucide-react';
import { useState, type SyntheticEvent } from 'react';
import { CastellanError } from '../../src/index';
import { game } from '../state/game';
import { useAction } from '../state/use-action';
import { formatTime } from '../text';
import { tables } from './field';
import { addLines, checkMute, LINE, talk } from './talk';
import { say } from './text';
import { useNow } from '../state/use-now';

function MuteNotice({ until, reason }: { until: string; reason: string }) {
  if (useNow() >= Date.parse(until)) return null;
  return (
    <p role="alert" className="mute row">
      <MessageSquareOff />
      {say('muted', formatTime(until), reason)}
    </p>
  );
}

export function Chat({ characterId }: { characterId: string }) {
  const { lines, party, mute } = talk.useValue();
  const [act, isBusy] = useAction();
  const [text, setText] = useState('');
  const [chosen, choose] = useState<'WORLD' | 'PARTY'>('WORLD');
  const channel = party ? chosen : 'WORLD';

  async function send(): Promise<void> {
    try {
      addLines({ ...(await game.mutate('sendChat', { characterId, channel, text }, LINE)), isNew: true });
    } catch (error) {
      if (CastellanError.is(error, 'NOT_ALLOWED')) checkMute();
      throw error;
    }
    talk.set({ mute: null });
    setText((typed) => (typed === text ? '' : typed));
  }

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    // Enter on an empty line gives the keys back to the map.
    if (text.trim() === '') event.currentTarget.querySelector('input')?.blur();
    else act(send);
  }

  return (
    <>
      <div role="log" aria-label={say('chat')} tabIndex={0} className="log">
        <div>
          <p className="help for-touch">{say('tapHelp')}</p>
          <p className="help for-keys">{say('keyHelp')}</p>
          {lines.map((line) => (
            <p key={line.id} className={line.channel ? undefined : 'note'}>
              {line.channel && line.channel !== 'WORLD' && <span className="tag">{say(line.channel)}</span>}{' '}
              {line.channel && (
                <b>
                  <bdi>{line.senderName}</bdi>
                </b>
              )}{' '}
              {line.text}
            </p>
          ))}
        </div>
      </div>
      {mute && <MuteNotice {...mute} />}
      <form className="say row" onSubmit={submit}>
        {party && (
          <select
            aria-label={say('channel')}
            value={channel}
            onChange={({ target }) => choose(target.value as typeof chosen)}
          >
            <option value="WORLD">{say('WORLD')}</option>
            <option value="PARTY">{say('PARTY')}</option>
          </select>
        )}
        <input
          className="grow"
          aria-label={say('message')}
          placeholder={say('message')}
          autoComplete="off"
          enterKeyHint="send"
          maxLength={tables().chatSettings?.[0]?.maxLength}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
        />
        <button className="round" aria-label={say('send')} aria-busy={isBusy}>
          <SendHorizontal />
        </button>
      </form>
    </>
  );
}
