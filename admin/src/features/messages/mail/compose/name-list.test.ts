import { describe, expect, test } from 'vitest';
import { readNames } from './name-list';

const namesIn = (text, chosen = {}) => readNames({ text, ...chosen }).names;

describe('a list of names', () => {
  test.each([
    ['any line ends', 'ann\r\nbo\rcy\n\n'],
    ['commas and spaces', ' ann, bo ,cy,'],
    ['mixed separators and a repeat', 'ann，bo\ncy;ann'],
    ['quotes', '"ann"\n"bo", "cy"'],
    ['a header', '\uFEFFUser name\nann\nbo\ncy'],
    ['a Chinese header and tabs', '备注\t用户名\n甲\tann\n乙\tbo\n丙\tcy'],
    ['tabs, with commas in the notes', 'username\tnote, if any\nann\tlate, again, sorry\nbo\t\ncy\tx'],
    ['semicolons, with notes over two lines', 'sep=;\nnote;username\n"late,\nagain";ann\n;bo\nx;="cy"'],
  ])('with %s', (_, text) => expect(namesIn(text)).toEqual(['ann', 'bo', 'cy']));

  test('an export gives the ids of its accounts', () => {
    expect(namesIn("id,supportCode,username\r\na1,AAAA,ann\r\n'-b2,BBBB,\r\n")).toEqual(['a1', '-b2']);
    expect(namesIn('id,accountId,name\nc1,a1,Wren\nc2,a1,Moss')).toEqual(['a1']);
  });

  test('no row is lost to an empty cell or an open quote', () => {
    expect(namesIn('username,note\nann,x\n,lost a sword')).toEqual(['ann', ',lost a sword (#3)']);
    expect(namesIn('ann\n"bo\ncy')).toEqual(['ann', '"bo', 'cy']);
  });

  test('the operator can overrule the guesses', () => {
    expect(namesIn('player\nann', { hasHeader: false })).toEqual(['player', 'ann']);
    expect(namesIn('ann,100\nbo,200', { column: 0 })).toEqual(['ann', 'bo']);
  });
});
