// The yardstick: node:http reading a request and answering with a buffer that it already holds.
import { createServer } from 'node:http';

process.once('message', ({ headers, bytes }) => {
  const server = createServer((request, response) => {
    request.resume().on('end', () => response.writeHead(200, headers).end(bytes));
  });
  server.listen(0, '127.0.0.1', () => process.send(server.address().port));
});
process.once('disconnect', () => process.exit());
