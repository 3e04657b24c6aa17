const WITHIN = { milliseconds: 400, pixels: 32 };

let last: PointerEvent | undefined;
let isSecond = false;

addEventListener(
  'click',
  (click) => {
    const isClose =
      last !== undefined &&
      click.timeStamp - last.timeStamp < WITHIN.milliseconds &&
      Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < WITHIN.pixels;
    // A mouse counts its own clicks. Not every browser counts taps.
    isSecond = click.detail > 1 || (click.pointerType === 'touch' && isClose);
    last = click;
    setTimeout(() => (isSecond = false));
  },
  { capture: true },
);

/** On a fast connection, the second tap of a double tap lands on whatever the first one has put there. */
export const isSecondTap = (): boolean => isSecond;
