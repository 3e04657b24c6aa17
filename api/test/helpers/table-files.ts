import { strToU8, zipSync } from 'fflate';
import { plainRows } from '../../src/tables';
import { readFile } from '../../src/tables/read/read-file';

const RELATIONSHIP = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** Reads in this thread, which is quicker than starting one. */
export const read = (content, options = {}) => readFile(Buffer.from(content), { fileName: 'pets.csv', ...options });

export const rowsOf = async (content, options = {}) => plainRows((await read(content, options)).sheets[0]);

export const textCell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;

/** A string that starts with < is a cell's own XML. */
export function sheetXml(rows, merges = []) {
  const cellXml = (value) => {
    if (value === null) return '<c/>';
    if (typeof value === 'number') return `<c><v>${value}</v></c>`;
    return value.startsWith('<') ? value : textCell(value);
  };
  const data = rows.map((cells) => `<row>${cells.map(cellXml).join('')}</row>`).join('');
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join('');
  return `<worksheet><sheetData>${data}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
}

/** Styles 1 to 4 are a date, 0000, scientific, and a number with the unit "days". `formats` are those from 5 on. */
export function workbook(sheets, { strings = [], formats = [], from1904 = false } = {}) {
  const codes = formats.map((code, index) => `<numFmt numFmtId="${166 + index}" formatCode='${code}'/>`).join('');
  const ids = [0, 14, 164, 11, 165, ...formats.map((code, index) => (typeof code === 'number' ? code : 166 + index))];
  const names = Object.keys(sheets);
  const link = (id, type, target) => `<Relationship Id="${id}" Type="${RELATIONSHIP}/${type}" Target="${target}"/>`;
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONSHIP}"><workbookPr date1904="${Number(from1904)}"/><sheets>
      ${names.map((name, index) => `<sheet name="${name}" r:id="s${index}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>
      ${names.map((_name, index) => link(`s${index}`, 'worksheet', `/xl/${index}.xml`)).join('')}
      ${link('a', 'sharedStrings', 'strings.xml')}${link('b', 'styles', 'styles.xml')}</Relationships>`,
    'xl/strings.xml': `<sst>${strings.map((xml) => `<si>${xml}</si>`).join('')}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0000"/>
      <numFmt numFmtId="165" formatCode="[Red]0 &quot;days&quot;"/>${codes}</numFmts>
      <cellXfs>${ids.map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(names.map((name, index) => [`xl/${index}.xml`, sheets[name]])),
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))));
}
