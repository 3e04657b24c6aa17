import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from '../app';
import { SECOND } from '../core/clock';

type Stoppable = Pick<App, 'leave'> & { services: Pick<App['services'], 'config' | 'log'> };

/** For closing the sockets and the database, after the wait for requests. */
const LAST_STEPS = 3 * SECOND;

/** Windows sends SIGBREAK for Ctrl+Break, and SIGHUP when the console's window is closed. */
const STOP_SIGNALS: NodeJS.Signals[] =
  process.platform === 'win32' ? ['SIGINT', 'SIGTERM', 'SIGBREAK', 'SIGHUP'] : ['SIGINT', 'SIGTERM'];

/** A signal's own way to end the process skips the `exit` listeners, which remove unfinished files. */
export function exitOnStop(): void {
  for (const signal of STOP_SIGNALS) process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/**
 * Listens for a signal to stop, and returns the function that waits for one and takes the app out of service. Until
 * that is called a signal ends the process at once, which is safe: each step of a start is whole or absent.
 */
export function listenForStop(): (app: Stoppable) => Promise<void> {
  let onSignal: () => void = () => process.exit(0);
  // The listeners stay, because npm passes on a signal that the terminal has already sent to the whole group.
  for (const signal of STOP_SIGNALS) process.on(signal, () => onSignal());

  return async (app) => {
    await new Promise<void>((resolve) => (onSignal = resolve));
    const { config, log } = app.services;
    log.info('Stopping');
    app.leave();
    await sleep(config.shutdownDelay);
    const giveUp = () => {
      log.warn('Stopped without waiting any longer. What was unfinished is rolled back');
      process.exit(0);
    };
    setTimeout(giveUp, config.shutdownTimeout + LAST_STEPS).unref();
  };
}
