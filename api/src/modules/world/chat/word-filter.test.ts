import { expect, test } from 'vitest';
import { isFindable, WordFilter } from './word-filter';

const whole = ['ass', 'hell', 'Slit', 'penis', 'cheap gold', 'coño', 'дурак', '傻逼', '代练', 'sb', 'バカ', '89', '🖕'];
const filter = new WordFilter([
  ...whole.map((word) => ({ word, insideWords: false })),
  { word: 'spam', insideWords: true },
]);

test.each([
  ['You ASS!', 'You ***!'],
  ['ａｓｓ, 𝐚𝐬𝐬 and \u0430ss', '***, *** and ***'],
  ['a\u200Bs\u00ADs', '*****'],
  ['h\u0336e\u0336l\u0336l\u0336 hèll', '**** ****'],
  ['a$$ a55 he11 sl!t sl\u0456t', '*** *** **** **** ****'],
  ['what an a.s.s, a h e l l', 'what an *****, a *******'],
  ['CHEAP \t gold here', '************ here'],
  ['COÑO', '****'],
  ['ДУРАК и дypaк', '***** и *****'],
  ['你这个傻逼啊', '你这个**啊'],
  ['专业代 练，傻*逼', '专业***，***'],
  ['你是SB吧', '你是**吧'],
  ['ﾊﾞｶだ', '***だ'],
  ['antispammer', 'anti****mer'],
  ['ass123 in 89 🖕', '***123 in ** *'],
])('%s is masked', (typed, shown) => {
  expect(filter.mask(typed)).toBe(shown);
});

test.each([
  'A classic assassin passes the grass',
  "Hello, he'll sell a shell",
  'cl4ss and cl\u200Bass',
  'silt and SILT',
  'the pen is as sharp',
  'un cono',
  '455 gold in 1989',
  'a usb cable',
  '别装傻，逼我出手',
  'ハカ',
  '<b>👨‍👩‍👧 ＆ e\u0301</b>\n',
])('%s stays as it is', (typed) => {
  expect(filter.mask(typed)).toBe(typed);
});

test('a word of nothing but gaps cannot be listed', () => {
  expect(['', ' - ', '\u200B', 'a'].map(isFindable)).toEqual([false, false, false, true]);
});
