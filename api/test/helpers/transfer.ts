import type { TestServer } from '../harness';

const PREVIEW = `query ($input: ImportInput!) { previewImport(input: $input) {
  ready fingerprint encoding
  sheets { name collection matchedOn missingCount renumbering { count examples } columns { name field ignored remembered } }
  difference { totalCount counts { collection added changed removed } changes { nodes { title } } }
  problems { nodes { sheet cell message needs } }
  conflicts { nodes { key current file winner } }
  kept { nodes { key current file winner } }
} }`;
export const APPLY = `mutation ($input: ImportInput!, $fingerprint: String) {
  applyImport(input: $input, fingerprint: $fingerprint) { id added changed removed }
}`;

/** Imports and exports as the owner. */
export function transfers(server: TestServer) {
  const send = (path: string, init = {}) =>
    fetch(server.url + path, { ...init, headers: { authorization: `Bearer ${server.owner.token}` } });
  const upload = async (name: string, body: string | Buffer) => {
    const answer = await (await send(`/admin/imports?name=${name}`, { method: 'POST', body })).json();
    if (answer.errors) throw new Error(answer.errors[0].message);
    return answer.fileId;
  };
  const inputOf = async (name, body, options) => ({ fileId: await upload(name, body), ...options });
  return {
    send,
    upload,
    preview: async (name, body, options = {}) =>
      (await server.owner.query(PREVIEW, { input: await inputOf(name, body, options) })).previewImport,
    apply: async (name, body, options = {}) =>
      (await server.owner.query(APPLY, { input: await inputOf(name, body, options) })).applyImport,
    download: async (query: string) => Buffer.from(await (await send(`/admin/exports?${query}`)).arrayBuffer()),
    rows: async (plural: string) =>
      (await send(`/admin/exports?collections=${plural}&format=json&stamped=false`)).json(),
    reset: () => server.owner.query('mutation { discardChanges { count } }'),
  };
}
