import { readerOver, statementsOf, txAfter, type Read, type Reader, type Tx, type Write } from '../database';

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

  /** Hands over what has been written since the last time. */
  takeWrites(): Write[] {
    return this.writes.splice(0);
  }

  forgetReads(): void {
    this.values.clear();
  }
}

/**
 * For a command with a transaction of its own. Whatever asks the database comes after the writes so far. A plain query
 * may also change anything, so what was read is read again.
 */
export function memoryOver(tx: Tx): { tx: Tx; memory: Memory } {
  const memory = new Memory(readerOver(txAfter(afterWrites)));
  let written = Promise.resolve(tx);

  function afterWrites(): Promise<Tx> {
    for (const statement of statementsOf(memory.takeWrites())) {
      written = written.then(() => tx.exec(statement)).then(() => tx);
    }
    return written;
  }

  const plain = txAfter(() => {
    memory.forgetReads();
    return afterWrites();
  });
  return { tx: plain, memory };
}
