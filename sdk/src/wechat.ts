import { defaultRandomBytes } from './default-adapter.js';
import type { Adapter, Socket } from './options.js';
import { ignore } from './util.js';

type Fail = (failure: { errMsg: string }) => void;

interface SocketTask {
  send(options: { data: string; fail: Fail }): void;
  close(options: { fail: Fail }): void;
  onOpen(listener: () => void): void;
  onError(listener: () => void): void;
  onMessage(listener: (event: { data: unknown }) => void): void;
  onClose(listener: (event: { code?: number; reason?: string }) => void): void;
}

interface RandomSource {
  getRandomValues(options: { length: number; success(result: { randomValues: ArrayBuffer }): void; fail: Fail }): void;
}

/** The part of WeChat's `wx` that the adapter uses. */
interface Wx {
  request(options: {
    url: string;
    method?: string;
    header?: object;
    data?: unknown;
    timeout?: number;
    dataType?: string;
    success?(response: { statusCode: number; data: unknown; header: Record<string, string> }): void;
    fail?: Fail;
  }): unknown;
  connectSocket(options: { url: string; protocols?: string[]; fail?: Fail }): SocketTask;
  getStorageSync(key: string): unknown;
  setStorageSync(key: string, value: string): void;
  removeStorageSync(key: string): void;
  onHide(listener: () => void): void;
  offHide(listener: () => void): void;
  getUserCryptoManager?(): RandomSource;
}

function openSocket(wx: Wx, url: string, protocol: string): Socket {
  const fail = () => socket.onerror?.({});
  const socket: Socket = {
    send: (data) => task.send({ data, fail }),
    close: () => task.close({ fail: ignore }),
    onopen: null,
    onerror: null,
    onmessage: null,
    onclose: null,
  };
  const task = wx.connectSocket({ url, protocols: [protocol], fail });
  task.onOpen(() => socket.onopen?.({}));
  task.onError(fail);
  task.onMessage((event) => socket.onmessage?.(event));
  task.onClose((event) => socket.onclose?.(event));
  return socket;
}

/** The options for a WeChat mini-game: `createClient({ url, ...wechat(wx) })`. */
export function wechat(wx: Wx): Adapter & { platform: string } {
  return {
    platform: 'wechat',
    transport: ({ url, method, headers, body, timeout }) =>
      new Promise((resolve, reject) => {
        wx.request({
          url,
          method,
          header: headers,
          data: body,
          timeout,
          // Anything but "json" leaves the body as text.
          dataType: 'text',
          success: ({ statusCode, data, header }) =>
            resolve({ status: statusCode, body: String(data), date: header.Date ?? header.date }),
          fail: ({ errMsg }) => reject(new Error(errMsg)),
        });
      }),
    socket: (url, protocol) => openSocket(wx, url, protocol),
    storage: {
      getItem: (key) => wx.getStorageSync(key) as string,
      setItem: (key, value) => wx.setStorageSync(key, value),
      removeItem: (key) => wx.removeStorageSync(key),
    },
    randomBytes: (length) =>
      new Promise((resolve) => {
        const fail = () => resolve(defaultRandomBytes(length));
        const source = wx.getUserCryptoManager?.();
        if (!source) fail();
        source?.getRandomValues({ length, success: ({ randomValues }) => resolve(new Uint8Array(randomValues)), fail });
      }),
    onExit(flush) {
      wx.onHide(flush);
      return () => wx.offHide(flush);
    },
  };
}
