import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../../core/clock';
import type { Checkpoint, HostCalls, Lease } from '../host/calls';
import type { Link } from '../host/link';
import { savedFoes, savedHero, type Arena } from '../rules';
import type { Seat } from './seat';

const EVERY_MS = SECOND;
/** A kill, a death or a leave brings the next one forward, but not nearer than this to the last. */
const GAP_MS = 100;
const TICKS_KEPT = 300;

/** Stores a room, one checkpoint at a time. The room never waits for it, and what fails goes into the next. */
export class Checkpoints {
  private readonly ticks: number[] = [];
  private earnings: Checkpoint['earnings'] = [];
  private leavers: Checkpoint['heroes'] = [];
  private numbered = 0;
  private isHurried = false;
  private isClosing = false;
  private wake?: () => void;
  private readonly done: Promise<void>;

  constructor(
    private readonly lease: Lease,
    private readonly arena: Arena,
    private readonly seats: ReadonlyMap<string, Seat>,
    private readonly host: Link<HostCalls>,
    private readonly onLeaseLost: () => void,
  ) {
    this.done = this.run();
  }

  countTick(milliseconds: number): void {
    if (this.ticks.push(milliseconds) > TICKS_KEPT) this.ticks.shift();
  }

  noteLeave(seat: Seat): void {
    this.leavers.push(this.heroOf(seat, true));
    this.hurry();
  }

  hurry(): void {
    this.isHurried = true;
    this.wake?.();
  }

  /** Resolves when all is stored, and the map is free for another room. */
  close(): Promise<void> {
    this.isClosing = true;
    this.hurry();
    return this.done;
  }

  private async run(): Promise<void> {
    for (;;) {
      if (!this.isHurried) await this.rest();
      const checkpoint = this.take();
      const isHeld = await this.host.ask('save', checkpoint).catch(() => undefined);
      if (isHeld === false) this.onLeaseLost();
      if (isHeld === false || (isHeld && checkpoint.isLast)) return;
      if (isHeld) {
        this.earnings = this.earnings.slice(checkpoint.earnings.length);
        this.leavers = this.leavers.filter((leaver) => !checkpoint.heroes.includes(leaver));
      }
      await sleep(GAP_MS);
    }
  }

  private rest(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, EVERY_MS - GAP_MS);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  private heroOf({ pass: { seatId, characterId }, hero }: Seat, hasLeft: boolean) {
    return { seatId, characterId, hasLeft, saved: savedHero(this.arena, hero) };
  }

  private take(): Checkpoint {
    this.isHurried = false;
    this.arena.hasFateChanged = false;
    const earned = this.arena.earnings.splice(0).map((earning) => ({ ...earning, number: ++this.numbered }));
    this.earnings = [...this.earnings, ...earned];
    const ticks = this.ticks.toSorted((a, b) => a - b);
    return {
      ...this.lease,
      foes: savedFoes(this.arena),
      heroes: [...this.leavers, ...[...this.seats.values()].map((seat) => this.heroOf(seat, false))],
      earnings: this.earnings,
      slowTickMs: ticks[Math.ceil(0.99 * ticks.length) - 1] ?? 0,
      isLast: this.isClosing,
    };
  }
}
