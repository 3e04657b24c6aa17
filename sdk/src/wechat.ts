import { defaultRandomBytes } from './default-adapter.js';
import type { Adapter, KeyValueStorage, Socket } from './options.js';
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
    method?: 'GET' | 'POST';
    header?: object;
    data?: string;
    timeout?: number;
    dataType?: '其他';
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

/** A key holds 1 MB, and one unit of a string takes up to 3 bytes. */
const PIECE_LENGTH = 300_000;

/** A long value goes on under `key#1`, `key#2` and so on. The store's checksum notices one that was half written. */
function storageInPieces(wx: Wx): KeyValueStorage {
  const keyOf = (key: string, index: number) => (index === 0 ? key : `${key}#${index}`);
  const read = (key: string, index: number) => wx.getStorageSync(keyOf(key, index)) as string;
  function removeFrom(key: string, first: number): void {
    for (let index = first; read(key, index); index++) wx.removeStorageSync(keyOf(key, index));
  }
  return {
    getItem(key) {
      let value = '';
      for (let index = 0, piece; (piece = read(key, index)); index++) value += piece;
      return value;
    },
    setItem(key, value) {
      let index = 0;
      for (let start = 0, end; start < value.length; start = end) {
        end = start + PIECE_LENGTH;
        // Half of a surrogate pair would not survive being stored.
        if ((value.codePointAt(end - 1) ?? 0) > 0xffff) end--;
        wx.setStorageSync(keyOf(key, index++), value.slice(start, end));
      }
      removeFrom(key, index);
    },
    removeItem: (key) => removeFrom(key, 0),
  };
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
          // WeChat's word for "other", which leaves the body as text.
          dataType: '其他',
          success: ({ statusCode, data, header }) =>
            resolve({ status: statusCode, body: String(data), date: header.Date ?? header.date }),
          fail: ({ errMsg }) => reject(new Error(errMsg)),
        });
      }),
    socket: (url, protocol) => openSocket(wx, url, protocol),
    storage: storageInPieces(wx),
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
