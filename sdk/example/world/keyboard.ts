import { field } from './field';
import { aim, castSkill, head, pickUp, stop } from './hero';

/** By the key's place, so that they work on any layout and under an input method. */
const SIDES = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
};

/** Returns what stops listening. */
export function listenToKeys(): () => void {
  const held = new Set<string>();
  const holds = (codes: string[]) => Number(codes.some((code) => held.has(code)));

  function steer(): void {
    const [x, y] = [holds(SIDES.right) - holds(SIDES.left), holds(SIDES.down) - holds(SIDES.up)];
    if (x === 0 && y === 0) stop();
    else head(x, y);
  }

  function press(event: KeyboardEvent): void {
    const { code, repeat } = event;
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest('input, select, dialog, [role=log]')) return;
    if (Object.values(SIDES).flat().includes(code)) {
      held.add(code);
      steer();
    } else if (repeat) return;
    else if (/^Digit[1-9]$/.test(code)) castSkill(field.get().skills[Number(code.at(-1)) - 1]?.skillId);
    else if (code === 'KeyQ') aim();
    else if (code === 'KeyE') pickUp();
    else if (code === 'Enter' && !target.closest('a, button'))
      document.querySelector<HTMLElement>('.say input')?.focus();
    else return;
    event.preventDefault();
  }

  function releaseAll(): void {
    if (held.size > 0) stop();
    held.clear();
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', ({ code }) => held.delete(code) && steer(), { signal });
  addEventListener('blur', releaseAll, { signal });
  return () => {
    listening.abort();
    stop();
  };
}
