import autocannon from 'autocannon';

/**
 * Sends an operation over `connections` for a `duration` in seconds, or an `amount` of times, and answers the rate.
 * `next` gives each request's token and variables. One answer that has errors or fails `isRight` stops the run.
 */
export async function loadGraphQL(url, { path, query, next, isRight }, extent) {
  let wrong;
  const { errors, requests, start, finish } = await autocannon({
    url,
    ...extent,
    sampleInt: 100,
    requests: [
      {
        method: 'POST',
        path,
        setupRequest(request) {
          const { token, variables } = next();
          const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
          return { ...request, headers, body: JSON.stringify({ query, variables }) };
        },
        onResponse(status, body) {
          const answer = status === 200 && JSON.parse(body);
          if (!answer || answer.errors || !isRight(answer.data)) wrong ??= `${status} ${body}`;
        },
      },
    ],
  });
  if (wrong) throw new Error(`${path} answered ${wrong}`);
  if (errors > 0) throw new Error(`${errors} requests to ${path} got no answer.`);
  return requests.total / ((finish - start) / 1000);
}
