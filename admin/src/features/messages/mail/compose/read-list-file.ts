import { refusalIn } from '../../../../console';
import { asRow } from '../../../../fields';
import { languageHeader } from '../../../../ui';

/** The server tells the file's encoding. */
export async function readListFile(file: File): Promise<string> {
  const headers = { 'content-type': 'application/octet-stream', ...languageHeader() };
  const body: unknown = await (await fetch('/admin/mail-lists', { method: 'POST', headers, body: file })).json();
  const { text } = asRow(body);
  if (typeof text !== 'string') throw refusalIn(body);
  return text;
}
