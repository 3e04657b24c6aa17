import { afterEach, describe, expect, it } from 'vitest';
import { startServer, useServer } from '../../../../test/harness';
import { read, sheetXml, workbook } from '../../../../test/helpers/table-files';
import { transfers } from '../../../../test/helpers/transfer';
import { builtInNames, inferCollections, writeTables } from '../../../tables';

const csv = (...lines: string[]) => lines.join('\r\n');
const cells = ({ problems }) => problems.nodes.map(({ cell, message }) => `${cell} ${message}`);

describe('columns as designers write them', () => {
  const sdl = 'type Stage @collection(plural: "stages") { id: ID!, firstClear: Reward }';
  const server = useServer({ sample: true, sdl });
  const { preview, apply, rows, download, upload, reset } = transfers(server);
  afterEach(reset);

  /** A workbook that brings the currencies and the item which its stages pay. */
  const withStages = (columns, ...lines) =>
    writeTables(
      [
        { name: 'stages', columns: ['id', ...columns], rows: lines.map((line, at) => [`s${at}`, ...line]) },
        {
          name: 'currencies',
          columns: ['id', 'name'],
          rows: [
            ['shells', 'Shells'],
            ['pearls', 'Pearls'],
            ['twin', 'Twin'],
          ],
        },
        { name: 'items', columns: ['id', 'name'], rows: [['twin', 'Twin']] },
      ],
      'xlsx',
    );
  const currencies = [
    { currencyId: 'shells', amount: 1200 },
    { currencyId: 'pearls', amount: 20 },
  ];
  const items = [{ itemId: 'iron-sword', quantity: 1 }];
  const numbered = (...numbers) =>
    numbers.flatMap((number) => ['currencyId', 'amount'].map((name) => `firstClear.currencies${number}.${name}`));

  it.each([
    [['firstClear'], ['shells:1200|iron-sword:1|pearls:20'], items],
    [['firstClear'], ['shells：1,200，pearls：20'], []],
    [['firstClear.currencies', 'firstClear.items'], ['shells=1200; pearls=20', 'iron-sword*1'], items],
    [['firstClear.currencies.1', 'firstClear.currencies.2'], ['shells:1200', 'pearls:20'], []],
    [numbered('.1', '.2', '.3'), ['shells', 1200, 'pearls', 20, null, null], []],
    [numbered('[10]', '[9]'), ['pearls', 20, 'shells', 1200], []],
    [
      ['Currency 1', 'Amount 1', 'Currency 2', 'Amount 2', 'Item 1', 'Quantity 1'],
      ['shells', 1200, 'pearls', 20, 'iron-sword', 1],
      items,
    ],
  ])('reads a reward from %j', async (columns, line, expectedItems) => {
    const file = await withStages(
      columns,
      line,
      line.map(() => null),
    );
    await apply('game.xlsx', file);
    expect(await rows('stages')).toEqual([
      { id: 's0', firstClear: { currencies, items: expectedItems } },
      { id: 's1', firstClear: null },
    ]);
    expect((await preview('game.xlsx', file)).difference.totalCount).toBe(0);
  });

  it('reads a calendar with a column for each day, and exports its days as pairs that read back', async () => {
    const name = 'rewardCalendars.csv';
    const daysOf = async () => (await rows('rewardCalendars')).find(({ id }) => id === 'may').days;
    const paying = (amount) => ({ currencies: [{ currencyId: 'coins', amount }], items: [] });
    await apply(name, csv('id,name,Day 1,Day 2,Day 3', 'may,May,coins:1200|iron-sword:1,iron-sword:1,coins:3'));
    const days = [{ ...paying(1200), items }, { currencies: [], items }, paying(3)];
    expect(await daysOf()).toEqual(days);

    const workbook = await download('collections=rewardCalendars&format=xlsx&stamped=false');
    expect((await preview('rewardCalendars.xlsx', workbook)).difference.totalCount).toBe(0);
    const sheet = String(await download('collections=rewardCalendars&format=csv'));
    expect(sheet).toContain(',coins:1200,iron-sword:1,');
    await apply(name, sheet.replace('coins:1200', 'coins:12'));
    expect(await daysOf()).toEqual(days.with(0, { ...paying(12), items }));
  });

  it('names the cell of each reward that is wrong', async () => {
    const wrong = ['shells', 'shells:many', 'nothing:1', 'twin:1', 'pearls:1|shells:0'].map((text) => [text]);
    expect(cells(await preview('game.xlsx', await withStages(['firstClear'], ...wrong)))).toEqual([
      'B2 firstClear holds "shells", which is neither JSON nor like gold:200|gems:20.',
      'B3 firstClear holds "many", which is not a number.',
      'B4 firstClear names "nothing", which is not the id of any currencies or items.',
      expect.stringContaining('B5 firstClear names "twin", which both currencies and items have'),
      expect.stringMatching(/^B6 firstClear.currencies.amount .*at least 1/),
    ]);
    expect(
      cells(await preview('game.xlsx', await withStages(numbered('.1', '.2'), [null, null, 'nothing', 1]))),
    ).toEqual([expect.stringMatching(/^D2 .*"nothing", which does not exist/)]);
    const twice = await withStages(['firstClear', ...numbered('.1')], ['shells:1', 'pearls', 1]);
    expect(cells(await preview('game.xlsx', twice))).toEqual([expect.stringContaining('holds all of firstClear')]);
  });

  const quiz = (header, ...answers) =>
    csv(
      `id,title,questions.prompt,questions.options,${header}`,
      ...answers.map((answer, at) => `quiz,Quiz,Q${at},a|b|c,${answer}`),
    );
  const correct = async () =>
    (await rows('chapters')).find(({ id }) => id === 'quiz').questions.map((one) => one.correctIndex);

  it.each([
    ['questions.correctIndex (from 1)', [2, 3], [1, 2]],
    ['正确选项（从1开始）', [2, 3], [1, 2]],
    ['questions.correctIndex', [2, 1], [2, 1]],
    ['Correct option (from 0)', [2, 1], [2, 1]],
    ['Correct option', [2, 0], [2, 0]],
  ])('counts the correct option under "%s"', async (header, answers, stored) => {
    await apply('chapters.csv', quiz(header, ...answers));
    expect(await correct()).toEqual(stored);
  });

  it('exports the correct option counted from 1, and says so', async () => {
    await apply('chapters.csv', quiz('questions.correctIndex', 0));
    const file = (await download('collections=chapters&format=csv')).toString();
    expect(file).toContain('questions.correctIndex (from 1)');
    await apply('chapters.csv', file.replace('"a|b|c",1', '"a|b|c",2'));
    expect(await correct()).toEqual([1]);
  });

  it('says so when a sheet counts the correct option from 0', async () => {
    const notesOn = async (header) => {
      const input = { fileId: await upload('chapters.csv', quiz(header, 1)) };
      const source = 'query ($input: ImportInput!) { previewImport(input: $input) { sheets { notes } } }';
      return (await server.owner.query(source, { input })).previewImport.sheets[0].notes;
    };
    expect(await notesOn('correctIndex')).toEqual([expect.stringContaining('The first option is 0 in column E.')]);
    expect(await notesOn('correctIndex (from 1)')).toEqual([]);
  });

  it('refuses a correct option that is out of range, or could count either way', async () => {
    expect(cells(await preview('chapters.csv', quiz('correctIndex (from 1)', 0, 4)))).toEqual([
      'E2 questions.correctIndex holds 0, but the options count from 1 to 3.',
      'E3 questions.correctIndex holds 4, but the options count from 1 to 3.',
    ]);
    expect(cells(await preview('chapters.csv', quiz('Correct option', 2)))).toEqual([
      expect.stringMatching(/^E2 .* could count the options from 1 or from 0/),
    ]);
  });
});

it('publishes files through the collections that are inferred from them', async () => {
  const shown = (style, number) => `<c s="${style}"><v>${number}</v></c>`;
  const formats = ['#,##0', 'h:mm'];
  const files = {
    banners: csv(
      'id,name.en,name.zh,pool.heroId,pool.weight,gift.1.id,gift.1.count,gift.2.id,gift.2.count,cost',
      'spring,Spring,春,ash,5,rope,1,map,2,gold:200|gems:20',
      ',,,birch,3,,,,,',
    ),
    phrases: csv('key,en', 'menu.play,Play', 'menu_play,Play', 'exit,Exit'),
    lamps: csv('---,Title,Glow', 'Torch,"Pine torch","1.250000"'),
    raids: workbook(
      {
        raids: sheetXml([
          ['id', 'range', 'opens'],
          ['a', '3,9', shown(6, 0.75)],
          ['b', shown(5, 140280), '7:30'],
        ]),
      },
      { formats },
    ),
    owners: workbook({
      owners: sheetXml([
        ['id', 'account'],
        ['a', shown(0, '1.2345678E+17')],
        ['b', shown(0, '1.2345679E+17')],
      ]),
    }),
  };
  const inferred = await Promise.all(
    Object.entries(files).map(
      async ([fileName, file]) =>
        inferCollections((await read(file, { fileName })).sheets, { fileName, taken: builtInNames() })[0],
    ),
  );
  const server = await startServer({ sdl: inferred.map(({ sdl }) => sdl).join('\n') });
  const { preview, apply } = transfers(server);
  const { owners, ...sound } = files;

  expect(inferred.at(-1).notes.map(String)).toEqual([expect.stringMatching(/B2 .* rounded away.* Correct B3 too/)]);
  expect(cells(await preview('owners', owners))).toEqual(
    ['B2', 'B3'].map((cell) => expect.stringMatching(`^${cell} .*rounded away`)),
  );
  for (const [name, file] of Object.entries(sound)) {
    await apply(name, file);
    // Another name makes it another file, whose rows can be recognised only by what they hold.
    expect((await preview(`${name}.txt`, file)).difference.totalCount).toBe(0);
  }
  await server.owner.query('mutation { publish(note: "Tables") { version } }');
  const published = async (plural) => (await fetch(`${server.url}/content/tables/${plural}`)).json();

  expect(await published('banners')).toEqual([
    {
      id: 'spring',
      name: { en: 'Spring', zh: '春' },
      pool: [
        { heroId: 'ash', weight: 5 },
        { heroId: 'birch', weight: 3 },
      ],
      gift: [
        { id: 'rope', count: 1 },
        { id: 'map', count: 2 },
      ],
      cost: [
        { id: 'gold', amount: 200 },
        { id: 'gems', amount: 20 },
      ],
    },
  ]);
  expect(await published('phrases')).toHaveLength(3);
  expect(await published('lamps')).toEqual([{ id: 'Torch', title: 'Pine torch', glow: 1.25 }]);
  expect(await published('raids')).toEqual([
    { id: 'a', range: [3, 9], opens: '18:00' },
    { id: 'b', range: [140, 280], opens: '7:30' },
  ]);
});
