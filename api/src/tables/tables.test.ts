import { expect, it } from 'vitest';
import { MAX_FILE_BYTES, MAX_ROWS, plainRows, readTables, writeTables } from '.';

const options = { fileName: 'pets.csv' };
const refusal = (cause) => ({ code: 'BAD_USER_INPUT', message: expect.stringContaining(cause) });

it('keeps the rows of files that are handled at once apart and in order', async () => {
  const roundTrip = async (format, count) => {
    const rows = Array.from({ length: count }, (_, index) => [`${format}${index}`, 'Fox']);
    const { sheets } = await readTables(
      await writeTables([{ name: 'pets', columns: ['id', 'name'], rows }], format),
      options,
    );
    expect(plainRows(sheets[0]).map(Object.values)).toEqual(rows);
  };
  await Promise.all([roundTrip('csv', 7000), roundTrip('xlsx', 10)]);
});

it('refuses a file past the limits, and reads the next one', async () => {
  const withRows = (count) => readTables(Buffer.from(`id\n${'1\n'.repeat(count)}`), options);
  await expect(readTables(Buffer.alloc(MAX_FILE_BYTES + 1), options)).rejects.toMatchObject(refusal('20 MB'));
  await expect(withRows(MAX_ROWS + 1)).rejects.toMatchObject(refusal('100,000 rows'));
  expect((await withRows(MAX_ROWS)).sheets[0].rows).toHaveLength(MAX_ROWS);
});

it('refuses a cell that is too long for Excel', async () => {
  const sheet = { name: 'pets', columns: ['id', 'story'], rows: [['fox', 'a'.repeat(32_768)]] };
  await expect(writeTables([sheet], 'xlsx')).rejects.toMatchObject(refusal('Cell B2 of pets (story)'));
});
