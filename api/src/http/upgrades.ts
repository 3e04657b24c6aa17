import { IncomingMessage } from 'node:http';

/**
 * Once a server listens for upgrades, Node hands it every request that offers one, with the body unread. So
 * `Upgrade: h2c`, which `curl --http2` and Java's client send, would never reach a route. Node asks the request's
 * `upgrade`, and here that is true for a WebSocket alone: any other offer is passed over, as HTTP allows.
 */
export class OnlyWebSocketUpgrades extends IncomingMessage {
  // Node's constructor sets it, before a field of this class would be initialised.
  declare private isOffered: boolean | null;

  get upgrade(): boolean | null {
    return this.isOffered && (this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket');
  }

  set upgrade(isOffered: boolean | null) {
    this.isOffered = isOffered;
  }
}
