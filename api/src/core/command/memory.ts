import { statementsOf, txAfter, type Read, type Reader, type Tx, type Write } from '../database';

/** What a command has read, and what it has yet to write. */
export class Memory {
  private readonly values = new Map<unknown, Map<string, Promise<unknown>>>();
  private readonly writes: Write[] = [];

  constructor(private readonly reader: Reader) {}

  readonly read = <Value>(read: Read<Value>): Promise<Value> => {
    const ofKind = this.values.get(read.load) ?? new Map<string, Promise<unknown>>();
    const key = JSON.stringify(read.key);
    const value = ofKind.get(key) ?? this.reader(read);
    this.values.set(read.load, ofKind.set(key, value));
    return value as Promise<Value>;
  };

  readonly write = (write: Write): void => void this.writes.push(write);

  /** Hands over what is to be written, and forgets what was read. */
  drain(): Write[] {
    this.values.clear();
    return this.writes.splice(0);
  }

  /** A plain query may read or change anything, so it comes after the writes, and what was read is read again. */
  before(tx: Tx): Tx {
    let written = Promise.resolve(tx);
    return txAfter(() => {
      for (const statement of statementsOf(this.drain())) {
        written = written.then(() => tx.exec(statement)).then(() => tx);
      }
      return written;
    });
  }
}
