import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from '../app';
import { SECOND } from '../core/clock';

/** For closing the sockets and the database, after the wait for requests. */
const LAST_STEPS = 3 * SECOND;

/**
 * Listens for SIGINT and SIGTERM, and returns the function that waits for one and takes the app out of service. Until
 * that is called a signal ends the process at once, which is safe: each step of a start is whole or absent.
 */
export function listenForStop(): (app: App) => Promise<void> {
  let onSignal: () => void = () => process.exit(0);
  // The listeners stay, because npm passes on a signal that the terminal has already sent to the whole group.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => onSignal());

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
