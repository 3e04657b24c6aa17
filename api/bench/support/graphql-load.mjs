import { runWrk } from './wrk.mjs';

/** Sends an operation, each time as one of its `callers`. An answer that has errors or lacks `expected` stops the run. */
export function loadGraphQL(url, { path, query, callers, expected }, extent) {
  const requests = callers.map(({ token, variables }) => ({
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify({ query, variables }),
  }));
  return runWrk(url + path, requests, { ...extent, expected });
}
