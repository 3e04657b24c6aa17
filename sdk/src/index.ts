export { createClient, type Client } from './client.js';
export type { Content } from './content.js';
export { CastellanError, type ErrorCode } from './errors.js';
export { createGameClient } from './game-client.js';
export type * as Schema from './generated/schema.js';
export type { ClientOptions, KeyValueStorage, Socket, Transport } from './options.js';
export type { Save, SaveOptions } from './save.js';
export { wechat } from './wechat.js';
