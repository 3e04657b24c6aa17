import { expect, test } from 'vitest';
import { editor } from '../helpers/content';
import { gems, useGame } from './game';

const { server, newHero } = useGame();

test("a rule knows the game's day, and claims a calendar once in it", async () => {
  const edit = editor(server.owner);
  await edit.create('rewardCalendar', { id: 'gift', name: 'Gift', days: [gems(1), gems(2)] });
  await edit.settings({ dayStartsAtHour: 5, dayTimeZone: 'Asia/Shanghai' });
  await edit.publish();
  server.clock.set(new Date('2031-03-02T20:59:59Z'));
  const hero = await newHero();
  const claimTwice = async ({ player, today, thisWeek }) => {
    const days = [await player.claimCalendar('gift'), await player.claimCalendar('gift')];
    const [{ claimedDays }] = await player.calendarStandings();
    return JSON.stringify([today.key, thisWeek.key, days, claimedDays]);
  };

  expect(JSON.parse(await hero.play(claimTwice))).toEqual(['2031-03-02', '2031-02-24', [1, null], 1]);
  server.clock.advance(1000);
  expect(JSON.parse(await hero.play(claimTwice))).toEqual(['2031-03-03', '2031-03-03', [2, null], 2]);
  expect((await hero.balances()).gems).toBe(103);
});
