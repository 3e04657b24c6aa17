import { useWorld } from '../../state/game';
import { Calendar } from './calendar';
import { Chests } from './chests';
import { CodeForm } from './code-form';
import { ScoreBoard } from './score-board';

export function RewardsScreen() {
  const { tables, calendars } = useWorld();
  return (
    <>
      {calendars.map((standing) => {
        const calendar = tables.rewardCalendars?.find(({ id }) => id === standing.calendarId);
        return calendar && <Calendar key={calendar.id} calendar={calendar} standing={standing} />;
      })}
      <Chests />
      {tables.scoreBoards?.map((board) => (
        <ScoreBoard key={board.id} board={board} />
      ))}
      <CodeForm />
    </>
  );
}
