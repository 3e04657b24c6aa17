import { useCallback, useState } from 'react';
import type { Schema } from '../../../src/index';
import { Choice } from '../../parts/basics';
import { BriefGoods } from '../../parts/goods';
import { game } from '../../state/game';
import { nameOf } from '../../state/lookup';
import type { Standings } from '../../state/results';
import { useLoaded } from '../../state/use-loaded';
import { formatNumber, formatTime } from '../../text';
import { t } from './text';

const TOP = 5;

function Line({ board, entry }: { board: Schema.ScoreBoard; entry: Standings['nodes'][number] }) {
  const { rank, name, tag, score, isMe } = entry;
  const prize = board.rewards.find(({ upToRank }) => rank <= upToRank);
  return (
    <li className="row" aria-current={isMe}>
      <b className="rank">{rank}</b>
      <span className="grow">{isMe ? t('you') : (name ?? t('player', tag))}</span>
      {prize && <BriefGoods reward={prize.reward} />}
      <b className="score">{formatNumber(score)}</b>
    </li>
  );
}

export function ScoreBoard({ board }: { board: Schema.ScoreBoard }) {
  const { id: boardId, period } = board;
  const [previous, setPrevious] = useState(false);
  const standings = useLoaded(
    useCallback(() => game.scores.standings({ boardId, previous, first: TOP }), [boardId, previous]),
  );
  const { nodes = [], mine, endsAt } = standings ?? {};
  const entries = mine && !nodes.some(({ isMe }) => isMe) ? [...nodes, mine] : nodes;
  return (
    <section className="stack board" aria-label={nameOf(board)}>
      <h2>{nameOf(board)}</h2>
      {period !== 'EVER' && (
        <Choice<boolean>
          legend={`${nameOf(board)} · ${t('period')}`}
          className="segments"
          options={[
            [false, t(period)],
            [true, t(`last${period}`)],
          ]}
          value={previous}
          onChange={setPrevious}
        />
      )}
      <ul className="card lines">
        {entries.map((entry) => (
          <Line key={entry.tag} board={board} entry={entry} />
        ))}
        {standings && entries.length === 0 && <li className="row muted">{t('noScores')}</li>}
      </ul>
      {!previous && endsAt && board.rewards.length > 0 && <p className="muted">{t('endsAt', formatTime(endsAt))}</p>}
    </section>
  );
}
