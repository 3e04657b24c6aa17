import { useState } from 'react';
import { announceGain } from '../../parts/goods';
import { game, reload, useWorld } from '../../state/game';
import { useAction } from '../../state/use-action';
import { t } from './text';

export function CodeForm() {
  const { character } = useWorld();
  const [code, setCode] = useState('');
  const [act, isBusy] = useAction();

  async function redeem() {
    announceGain((await game.redeemCode({ code, characterId: character?.id })).reward);
    setCode('');
    await reload.wallet();
  }

  return (
    <>
      <h2>{t('giftCode')}</h2>
      <form
        className="row code"
        onSubmit={(event) => {
          event.preventDefault();
          act(redeem);
        }}
      >
        <input
          className="grow"
          aria-label={t('giftCode')}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          value={code}
          onChange={({ target }) => setCode(target.value)}
        />
        <button className="button" disabled={!code.trim()} aria-busy={isBusy}>
          {t('redeem')}
        </button>
      </form>
    </>
  );
}
