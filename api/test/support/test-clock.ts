import type { Clock } from '../../src/core/clock';

/** Starts at the real time and stands still until it is moved. */
export class TestClock implements Clock {
  private time: number;

  constructor(start: Date | string = new Date()) {
    this.time = new Date(start).getTime();
  }

  now(): Date {
    return new Date(this.time);
  }

  advance(ms: number): void {
    this.time += ms;
  }

  set(date: Date | string): void {
    this.time = new Date(date).getTime();
  }
}
