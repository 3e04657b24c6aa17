import { say } from '../../core/messages';
import { fold } from '../../core/text';
import { cellText, quoted } from '../cells';
import type { Cell, Reading } from '../types';

const TRUE = 'true t yes y on 1 1.0 x ✓ ✔ √ ☑ ✅ 是 真 对 有 开 开启 启用 wahr ja vrai oui verdadero sí si sim';
const FALSE = 'false f no n off 0 0.0 ✗ ✘ × ☐ ❌ 否 假 错 无 关 关闭 禁用 不是 falsch nein faux non falso não';

const SPELLINGS = new Map([
  ...TRUE.split(' ').map((word) => [word, true] as const),
  ...FALSE.split(' ').map((word) => [word, false] as const),
]);

export function readBoolean(cell: Cell): Reading<boolean> {
  const text = typeof cell === 'object' && cell?.kind === 'number' ? cell.digits : cellText(cell);
  const value = SPELLINGS.get(fold(text).replace('\ufe0f', '').trim());
  return value === undefined ? { problem: say('notBoolean', { text: quoted(cell) }) } : { value };
}
