import { bytesOf, type Route } from '../../../routing';
import { readText } from '../../../tables';

/** Gives the console the text of a file of names, so that it is read just as an import reads one. */
export const nameListRoute: Route = {
  method: 'POST',
  path: '/admin/mail-lists',
  access: 'messages.write',
  fileBytes: 10 * 2 ** 20,
  answer: async (_context, request) => ({ text: await readText(bytesOf(request)) }),
};
