import { useEffect, useState } from 'react';
import { useWorld } from '../state/game';
import { t } from '../text';
import { Chat } from './chat';
import { currentMap, field } from './field';
import { Actions, Fallen, Vitals } from './hud';
import { listenToKeys } from './keyboard';
import { NewCharacter } from './new-character';
import { followMap } from './news';
import { Invitation, PartyButton, PartySheet } from './party';
import { Scene } from './scene';
import { followTalk } from './talk';

/** The character is on the map for as long as this is on screen. */
function MapScreen({ characterId }: { characterId: string }) {
  const { me, pause } = field.useValue();
  const [attempt, setAttempt] = useState(0);
  const [showsParty, setShowsParty] = useState(false);
  useEffect(() => followMap(characterId), [characterId, attempt]);
  useEffect(() => followTalk(characterId), [characterId]);
  useEffect(() => listenToKeys(), []);

  return (
    <>
      <section className="map" aria-label={currentMap()?.name ?? t('map')}>
        <div inert={pause !== undefined}>
          <Scene onGreet={() => setShowsParty(true)} />
          {me && (
            <>
              <Vitals me={me} />
              <PartyButton onClick={() => setShowsParty(true)} />
              <Actions />
              {me.health === 0 && !pause && <Fallen />}
              <Invitation characterId={characterId} />
            </>
          )}
        </div>
        {pause && (
          <div className="veil">
            <h2 role="status">{pause.words}</h2>
            {pause.action && (
              <button className="button" onClick={() => setAttempt(attempt + 1)}>
                {t(pause.action)}
              </button>
            )}
          </div>
        )}
      </section>
      <Chat characterId={characterId} />
      {showsParty && <PartySheet characterId={characterId} onClose={() => setShowsParty(false)} />}
    </>
  );
}

export default function World() {
  const { character, isReady } = useWorld();
  return (
    <>
      <link rel="stylesheet" href="world.css" precedence="world" />
      {isReady && character ? <MapScreen characterId={character.id} /> : <NewCharacter />}
    </>
  );
}
