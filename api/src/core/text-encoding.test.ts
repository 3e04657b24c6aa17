import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { decodeText } from './text-encoding';

const line = (name: string, at: number) => `item_${at},${name},icons/items/common.png,Given to every new player\r\n`;
const table = (names: string) => `id,name,icon,note\r\n${names.split('/').map(line).join('')}`;

it.each([
  ['utf-8', '狐狸'],
  ['utf-16le', '一只很长名字的狐狸'],
  ['utf-16be', 'Fox'],
  ['gbk', '小猫/HP药水/狐狸的尾巴'],
  ['big5', '龍與鳳凰/生命藥水'],
  ['shift_jis', 'きずぐすり/銅の盾/魔法の杖'],
  ['euc-kr', '마법 지팡이/가죽 갑옷'],
  ['windows-1251', 'Белка/Деревянный щит'],
  ['windows-1252', 'Größe'],
  ['windows-1252', 'Poção'],
  ['windows-1252', 'Renée’s “5 €”'],
  ['windows-1252', 'Épée légère/Trésor de la forêt/Flèche'],
  ['windows-1252', 'Dragón/Poción pequeña/Montaña'],
  ['windows-1254', 'Kılıç/Şövalye kalkanı'],
])('tells %s from %s', (encoding, names) => {
  const text = table(names);
  expect(decodeText(iconv.encode(text, encoding))).toEqual({ text, encoding });
});

it.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le'])('lets the mark of %s overrule what is asked for', (encoding) => {
  expect(decodeText(iconv.encode('狐狸,Zoë', encoding, { addBOM: true }), 'gbk').text).toBe('狐狸,Zoë');
});

it.each(['utf-8', 'gbk', 'utf-16le', 'utf-16be'])('tells %s when the file leaves ASCII late', (encoding) => {
  const text = `${'1,Plain name\n'.repeat(30_000)}2,回复药水\n3,新手的铁剑\n`;
  expect(decodeText(iconv.encode(text, encoding)).encoding).toBe(encoding);
});

it('reads an empty file', () => expect(decodeText(new Uint8Array())).toEqual({ text: '', encoding: 'utf-8' }));

it('does not take a stray NUL for UTF-16', () => {
  const text = table('Renée\0/Große Eule/Crème');
  expect(decodeText(Buffer.from(text))).toEqual({ text, encoding: 'utf-8' });
});
