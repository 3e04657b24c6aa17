import type { Caller } from '../graphql/context';
import { codesOf, type Trace } from '../graphql/trace';
import type { Monitor } from './monitor';

/** Records each of the sockets' operations once: at its answer or, for a subscription, when it has started. */
export class SocketTraces {
  private readonly open = new WeakMap<object, { requestId: string; trace: Trace; startedAt: number }>();

  constructor(private readonly monitor: Monitor) {}

  begin(operation: object, { requestId }: Caller): Trace {
    const trace = {};
    this.open.set(operation, { requestId, trace, startedAt: performance.now() });
    return trace;
  }

  end(operation: object, errors?: Parameters<typeof codesOf>[0]): void {
    const begun = this.open.get(operation);
    if (!begun) return;
    this.open.delete(operation);
    const { requestId, trace, startedAt } = begun;
    const milliseconds = performance.now() - startedAt;
    const answered = { requestId, method: 'WS', route: '/graphql', status: 200, milliseconds };
    this.monitor.record(answered, { ...trace, errors: errors && codesOf(errors) });
  }
}
