import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { until } from '../../api/test/support/wait';
import { createClient } from '../src/index';
import { startProxy } from './proxy';

export { until };

/** A phone: a storage, a network, and the runs of a game on them. */
export async function newDevice(server: { url: string }) {
  const proxy = await startProxy(server.url);
  const stored = new Map<string, string>();
  const exitListeners = new Set<() => void>();

  function launch(options = {}) {
    const game = createClient({
      url: proxy.url,
      retryDelay: 2,
      socket: (url, protocol) => new WebSocket(url, protocol),
      storage: {
        getItem: (key) => stored.get(key),
        setItem: (key, value) => void stored.set(key, value),
        removeItem: (key) => void stored.delete(key),
      },
      onExit(flush) {
        exitListeners.add(flush);
        return () => exitListeners.delete(flush);
      },
      ...options,
    });
    onTestFinished(() => game.close());
    const heard = { content: [], account: [], event: [], connection: [], stopped: [], blocked: [] };
    for (const [name, values] of Object.entries(heard)) game.on(name, (value) => values.push(value));
    const online = () => until(() => heard.connection.at(-1) === 'online');
    return Object.assign(game, { heard, online });
  }

  return { proxy, stored, launch, exit: () => exitListeners.forEach((flush) => flush()) };
}

export async function newGuest(server: { url: string }, options = {}) {
  const device = await newDevice(server);
  const game = device.launch(options);
  return { ...device, game, account: await game.auth.signInWithDevice() };
}
