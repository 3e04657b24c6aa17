import { useState, type SyntheticEvent } from 'react';
import { Choice } from '../parts/basics';
import { game, useWorld } from '../state/game';
import { enter } from '../state/lifecycle';
import { useAction } from '../state/use-action';
import { Figure } from './figure';
import { say } from './text';

export function NewCharacter() {
  const { classes = [] } = useWorld().tables;
  const [act, isBusy] = useAction();
  const [name, setName] = useState('');
  const [classId, setClassId] = useState(classes[0]?.id);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    act(() => game.characters.create({ input: { name, classId } }).then(enter));
  }

  return (
    <form className="newcomer stack" onSubmit={submit}>
      <Figure classId={classId ?? ''} seed="" />
      <h1>{say('makeCharacter')}</h1>
      <label className="stack">
        <b>{say('name')}</b>
        <input required autoComplete="off" value={name} onChange={({ target }) => setName(target.value)} />
      </label>
      {classes.length > 0 && (
        <Choice
          legend={say('class')}
          className={classes.length > 3 ? 'options' : 'segments'}
          options={classes.map((option) => [option.id, option.name])}
          value={classId}
          onChange={setClassId}
        />
      )}
      <p className="muted">{classes.find(({ id }) => id === classId)?.description}</p>
      <button className="button" aria-busy={isBusy}>
        {say('begin')}
      </button>
    </form>
  );
}
