import { expect, it } from 'vitest';
import { read, rowsOf } from '../../../test/helpers/table-files';

const [NAMES, TYPES, LABELS] = ['id,name,speed', 'int,string,int', '编号,名字,速度'];
const DATA = ['1,Fox,7', '2,Owl,3'];
const pets = [
  { id: '1', name: 'Fox', speed: '7' },
  { id: '2', name: 'Owl', speed: '3' },
];

it.each([
  [NAMES, TYPES, LABELS],
  [NAMES, LABELS, TYPES],
  [TYPES, NAMES, LABELS],
  [TYPES, LABELS, NAMES],
  [LABELS, NAMES, TYPES],
  [LABELS, TYPES, NAMES],
])('finds names, types and labels in %s / %s / %s', async (...heading) => {
  const text = ['Pets,,', '', ...heading, ...DATA].join('\n');
  const [sheet] = (await read(text)).sheets;
  expect(sheet.columns[2]).toEqual({ name: 'speed', label: '速度', declaredType: 'int', letter: 'C' });
  expect(sheet.rows.map(({ number }) => number)).toEqual([6, 7]);
  expect(await rowsOf(text)).toEqual(pets);
});

it.each([
  [
    'comments and blank rows',
    ['# Made by design, for spring, 2026', NAMES, '// a note', DATA[0], ',,', '#3,Old,1', DATA[1]],
  ],
  ['facts above the table', ['Exported,2026-04-13', 'Author,Design', NAMES, ...DATA]],
  ['English labels below', [NAMES, 'Number,Shown name,Tiles a second', ...DATA]],
  ['English labels above', ['Number,Shown name,Tiles a second', NAMES, ...DATA]],
  ['units', [NAMES, ',,m/s', ...DATA]],
  ['a total', [NAMES, ...DATA, 'Total,,10']],
  ['a Markdown fence', ['```csv', NAMES, ...DATA, '```']],
  ['a commented header', [`#${NAMES}`, ...DATA]],
  ['a header repeated by joining files', [NAMES, DATA[0], NAMES, DATA[1]]],
  ['a marker column', ['#,Pets,,', `#,${NAMES}`, `#,${TYPES}`, `#,${LABELS}`, ...DATA.map((row) => `,${row}`)]],
  [
    'named markers',
    [`##,${LABELS}`, `##var,${NAMES}`, `##type,${TYPES}`, `yes,${DATA[0]}`, '##,3,Old,1', `,${DATA[1]}`],
  ],
  ["Unreal's corner", ['---,name,speed', ...DATA]],
  ['a blank corner', [',name,speed', ...DATA]],
  [
    'names and labels that are marked alike',
    ['##,align=true,row=true', `##,${NAMES}`, `##,${LABELS}`, ...DATA.map((row) => `,${row}`)],
  ],
  ['skipped and unnamed columns', ['#note,id,,name,speed,#old', 'a,1,b,Fox,7,c', ',2,,Owl,3,']],
])('reads past %s', async (_kind, lines) => expect(await rowsOf(lines.join('\n'))).toEqual(pets));

it.each([
  'code,name\nid,Indonesian\nen,English',
  'id,name\nboss,魔王\n2,Owl',
  'id,name,speed\nfox,Fox,fast\nowl,Owl,3',
  'id,hp,speed\nfox,TBD,TBD\nowl,2,3',
  'id,name\nstring,Guitar string\nbow,Bow',
  'colour,name\n#ff0000,Red\n#00ff00,Green',
  'id,text,date\nhello,Hello,today\nbye,Bye,later',
  'level,1,2\neasy,5,6\nhard,7,8',
  'id,name,_base\nint,string,abc\n#2,Owl,def',
])('loses no data row of %j', async (text) => {
  const [sheet] = (await read(text)).sheets;
  expect(sheet.rows.map(({ number }) => number)).toEqual([2, 3]);
});

it.each([
  [
    ',en\nPLAY,Play\nSTOP,Stop',
    [
      { id: 'PLAY', en: 'Play' },
      { id: 'STOP', en: 'Stop' },
    ],
  ],
  ['---,ID\nFox,7', [{ 'Row Name': 'Fox', ID: '7' }]],
  [
    ',name,speed\n0,Fox,7\n1,Owl,3',
    [
      { name: 'Fox', speed: '7' },
      { name: 'Owl', speed: '3' },
    ],
  ],
  [
    ',name,speed\nnew,Fox,7\n,Owl,3',
    [
      { name: 'Fox', speed: '7' },
      { name: 'Owl', speed: '3' },
    ],
  ],
  [
    ',Pets\nname,speed\nFox,7\nOwl,3',
    [
      { name: 'Fox', speed: '7' },
      { name: 'Owl', speed: '3' },
    ],
  ],
])('takes a first column without a name for the ids only if it names the rows: %j', async (text, rows) => {
  expect(await rowsOf(text)).toEqual(rows);
});

it('keeps a row called total that is not the sum', async () => {
  expect(await rowsOf('id,score\nfirst,1\nbest,2\ntotal,50')).toHaveLength(3);
});

it('prefers the row with the expected names', async () => {
  const rows = await rowsOf('key,title\n名字,食物\n狐狸,肉', { knownNames: ['名字', '食物'] });
  expect(rows).toEqual([{ 名字: '狐狸', 食物: '肉' }]);
});

it('says what it left out', async () => {
  expect((await read('Pets\nid,,name\n1,x,Fox\n#2,,Owl')).sheets[0].notes.map(String)).toEqual([
    'Rows 1, 4 are taken as titles, labels, types, comments or totals.',
    'Column B has no name and is skipped.',
  ]);
});

it('gathers a repeated header into a list', async () => {
  expect(await rowsOf('id,skill,name,skill\n1,a,Fox,b\n2,,Owl,c')).toMatchObject([
    { skill: ['a', 'b'] },
    { skill: ['c'] },
  ]);
});
