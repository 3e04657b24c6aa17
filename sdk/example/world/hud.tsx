import { Hand } from 'lucide-react';
import { useState } from 'react';
import { Icon } from '../parts/goods';
import { useWorld } from '../state/game';
import { t } from '../text';
import { currentTarget, field, kindOf, skillOf, tables, type Player } from './field';
import { castSkill, pickUp } from './hero';
import { send } from './room';
import { say } from './text';
import { useNow } from '../state/use-now';

function Gauge({ kind, label, value, max }: { kind: string; label: string; value: number; max: number }) {
  return (
    <span className={`gauge ${kind}`}>
      <progress aria-label={label} value={value} max={max} />
      <small>
        {Math.ceil(value)}/{Math.ceil(max)}
      </small>
    </span>
  );
}

export function Vitals({ me }: { me: Player }) {
  const { character } = useWorld();
  const toNext = tables().characterLevels?.find(({ level }) => level === character?.level)?.experienceToNext;
  const target = currentTarget();
  const kind = target && kindOf(target);
  return (
    <div className="vitals">
      <div className="plate">
        <p className="row">
          <b className="grow">{me.name}</b>
          <small>{say('level', me.level)}</small>
        </p>
        <Gauge kind="health" label={t('health')} value={me.health} max={me.maxHealth} />
        <Gauge kind="mana" label={say('mana')} value={me.mana} max={me.maxMana} />
        {toNext && <Gauge kind="experience" label={t('experience')} value={character?.experience ?? 0} max={toNext} />}
      </div>
      {kind && (
        <div role="group" aria-label={say('target')} className="plate">
          <p className="row">
            <b className="grow">{kind.name}</b>
            <small>{say('level', kind.level)}</small>
          </p>
          <Gauge kind="foe" label={kind.name} value={target.health} max={target.maxHealth} />
        </div>
      )}
    </div>
  );
}

export function Actions() {
  const { skills, drops } = field.useValue();
  return (
    <div className="actions">
      {drops.length > 0 && (
        <button className="plate row pop" onClick={() => pickUp()}>
          <Hand />
          {say('pickUp')}
        </button>
      )}
      {skills.map(({ skillId, readyAt, waitMs }, at) => {
        const skill = skillOf(skillId) ?? { name: skillId };
        return (
          <button key={skillId} className="skill" aria-label={skill.name} onClick={() => castSkill(skillId)}>
            <Icon {...skill} />
            <span key={readyAt} className="cooldown" style={{ animationDuration: `${waitMs}ms` }} />
            {at < 9 && <kbd className="for-keys">{at + 1}</kbd>}
          </button>
        );
      })}
    </div>
  );
}

export function Fallen() {
  const now = useNow();
  const [since] = useState(now);
  const wait = Math.ceil((tables().worldSettings?.[0]?.reviveInPlaceSeconds ?? 0) - (now - since) / 1000);
  return (
    <div className="veil">
      <h2 role="alert">{say('fallen')}</h2>
      <button className="button" onClick={() => send('revive', {})}>
        {say('revive')}
      </button>
      <button className="button plain" disabled={wait > 0} onClick={() => send('revive', { inPlace: true })}>
        {wait > 0 ? say('reviveHereIn', wait) : say('reviveHere')}
      </button>
    </div>
  );
}
