import { posix } from 'node:path';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Grid } from '../../layout/lay-out';
import { badFile, MAX_SHEETS, tooMany, type Budget } from '../../limits';
import { unescapeXlsxText } from '../../xlsx-escape';
import { notATable, unsupportedSpreadsheet } from '../other-formats';
import { Archive } from './archive';
import { readNumberFormats } from './number-formats';
import { readSharedStrings } from './strings';
import { readWorksheet } from './worksheet';

/** The parts that one part links to. */
async function readLinks(archive: Archive, owner: string) {
  const folder = posix.dirname(owner);
  const list = posix.join(folder, '_rels', `${posix.basename(owner)}.rels`);
  const links: { id?: string; type: string; path: string }[] = [];
  if (!archive.has(list)) return links;
  await archive.visit(list, {
    open(name, { Id: id, Type = '', Target = '' }) {
      if (name !== 'Relationship') return;
      links.push({ id, type: posix.basename(Type), path: posix.resolve('/', folder, Target).slice(1) });
    },
  });
  return links;
}

async function findWorkbook(archive: Archive): Promise<string> {
  if (archive.has('content.xml')) throw unsupportedSpreadsheet(say('anOds'));
  if (archive.has('xl/workbook.bin')) throw unsupportedSpreadsheet(say('anXlsb'));
  if (archive.has('index/document.iwa')) throw unsupportedSpreadsheet(say('aNumbersDocument'));
  const path = (await readLinks(archive, '')).find(({ type }) => type === 'officeDocument')?.path ?? 'xl/workbook.xml';
  if (!archive.has(path) || /^(?:word|ppt)\//.test(path)) throw notATable(say('aZip'));
  return path;
}

async function readGrids(archive: Archive, budget: Budget): Promise<Grid[]> {
  const path = await findWorkbook(archive);
  const links = await readLinks(archive, path);
  const sheets: { name: string; path: string }[] = [];
  let from1904 = false;
  await archive.visit(path, {
    open(element, attributes) {
      if (element === 'workbookPr') from1904 ||= ['1', 'true'].includes(attributes.date1904 ?? '');
      if (element !== 'sheet') return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      const link = links.find((candidate) => candidate.id === id);
      const name = unescapeXlsxText(attributes.name ?? '');
      if (link?.type === 'worksheet' && !name.startsWith('#')) sheets.push({ name, path: link.path });
      if (sheets.length > MAX_SHEETS) throw tooMany(MAX_SHEETS, say('unitSheets'));
    },
  });

  const partOf = (type: string) => links.find((link) => link.type === type && archive.has(link.path))?.path;
  const [stringsPath, stylesPath] = [partOf('sharedStrings'), partOf('styles')];
  const strings = stringsPath ? await readSharedStrings(archive, stringsPath) : [];
  const formats = stylesPath ? await readNumberFormats(archive, stylesPath) : [];
  const parts = { archive, strings, formats, from1904, budget };
  const grids: Grid[] = [];
  for (const sheet of sheets) grids.push({ name: sheet.name, rows: await readWorksheet(sheet.path, parts) });
  return grids;
}

/** Reads the XML itself, as spreadsheet readers return neither merged ranges nor error cells and cap no size. */
export async function readWorkbook(bytes: Buffer, budget: Budget): Promise<Grid[]> {
  try {
    return await readGrids(await Archive.open(bytes), budget);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw badFile(say('workbookDamaged'));
  }
}
