import { Crown, Users } from 'lucide-react';
import { Sheet } from '../parts/basics';
import { game } from '../state/game';
import { toast } from '../state/toast';
import { useAction } from '../state/use-action';
import { field, nearestFirst, type Player } from './field';
import { talk } from './talk';
import { say } from './text';
import { useNow } from '../state/use-now';

const MOST_LISTED = 20;

export function PartyButton({ onClick }: { onClick: () => void }) {
  const { party } = talk.useValue();
  const { me, others } = field.useValue();
  const mates = party?.members.filter(({ id }) => id !== me?.id) ?? [];
  return (
    <div className="mates">
      <button className="plate row" onClick={onClick}>
        <Users />
        {say('party')}
      </button>
      <ul aria-label={say('party')}>
        {mates.map(({ id, name }) => {
          const here = others.find((other) => other.id === id);
          return (
            <li key={id} className="plate health">
              <b>{name}</b>
              {here && <progress aria-hidden value={here.health} max={here.maxHealth} />}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function Invitation({ characterId }: { characterId: string }) {
  const [act, isBusy] = useAction();
  const now = useNow();
  const from = talk.useValue().invitations.find(({ expiresAt }) => Date.parse(expiresAt) > now)?.from;
  if (!from) return null;
  const args = { characterId, otherId: from.id };
  return (
    <div role="alert" className="invitation plate row" aria-busy={isBusy}>
      <b className="grow">{say('invitation', from.name)}</b>
      <button className="link" onClick={() => act(() => game.mutate('declinePartyInvitation', args, []))}>
        {say('decline')}
      </button>
      <button className="button small" onClick={() => act(() => game.mutate('acceptPartyInvitation', args, ['id']))}>
        {say('accept')}
      </button>
    </div>
  );
}

export function PartySheet({ characterId, onClose }: { characterId: string; onClose: () => void }) {
  const { party } = talk.useValue();
  const [act, isBusy] = useAction();
  const strangers = field.useValue().others.filter(({ id }) => !party?.members.some((member) => member.id === id));
  // By name, so that a row does not move from under a finger.
  const listed = nearestFirst(strangers)
    .slice(0, MOST_LISTED)
    .sort((a, b) => a.name.localeCompare(b.name));

  async function invite({ id, name }: Player): Promise<void> {
    // A toast would lie behind the sheet.
    await game.mutate('inviteToParty', { characterId, otherId: id }, ['id']).finally(onClose);
    toast(say('invited', name));
  }

  const leave = () => game.mutate('leaveParty', { characterId }, []).finally(onClose);

  return (
    <Sheet title={say('party')} onClose={onClose}>
      {!party && <p className="muted">{say('noParty')}</p>}
      {party && (
        <>
          <ul className="chips">
            {party.members.map(({ id, name }) => (
              <li key={id} className="chip member">
                {id === party.leaderId && <Crown role="img" aria-hidden={false} aria-label={say('leader')} />}
                {name}
              </li>
            ))}
          </ul>
          <button className="button plain" aria-busy={isBusy} onClick={() => act(leave)}>
            {say('leave')}
          </button>
        </>
      )}
      {(!party || party.leaderId === characterId) && (
        <>
          <h3>{say('onThisMap')}</h3>
          {listed.length === 0 && <p className="muted">{say('alone')}</p>}
          {listed.map((other) => (
            <p key={other.id} className="row">
              <b>{other.name}</b>
              <span className="grow muted">{say('level', other.level)}</span>
              <button
                className="button small"
                aria-label={say('inviteOne', other.name)}
                onClick={() => act(() => invite(other))}
              >
                {say('invite')}
              </button>
            </p>
          ))}
        </>
      )}
    </Sheet>
  );
}
