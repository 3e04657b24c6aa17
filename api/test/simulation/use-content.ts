import { afterEach, beforeAll } from 'vitest';
import { editor } from '../helpers/content';
import { useServer } from '../harness';

/** A server with these rows published, by the name of their type. What a test publishes is rolled back after it. */
export function useContent(rows: Record<string, object[]>) {
  const server = useServer({ env: { RATE_LIMITS: 'off' } });
  let baseline: number;
  const restore = async () => {
    if (server.app.services.content.live.version !== baseline) baseline = await editor(server.owner).rollback(baseline);
  };
  const publish = async (change: (edit: ReturnType<typeof editor>) => Promise<unknown>) => {
    await change(editor(server.owner));
    return editor(server.owner).publish();
  };

  beforeAll(async () => {
    baseline = await publish(async (edit) => {
      for (const [type, inputs] of Object.entries(rows)) for (const input of inputs) await edit.create(type, input);
    });
  });
  afterEach(restore);
  return { server, publish, restore };
}
