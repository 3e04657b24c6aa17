import type { Run } from '../../../core/command';
import { sha256 } from '../../../core/crypto';
import { decodePicture } from './decode-picture';
import { pathOf } from './files';
import { insertPicture } from './stored-bytes';

/** The same bytes a second time change nothing, and keep their first name. */
export async function uploadPicture(run: Run, name: string, bytes: Buffer) {
  const { thumbnail, ...measures } = await decodePicture(bytes);
  const id = sha256(bytes);
  const facts = { ...measures, size: bytes.length };

  return run(async (command) => {
    const isNew = await insertPicture(command, { id, name, ...measures, bytes, thumbnail });
    command.describe({ targetType: 'Picture', targetId: id, after: isNew ? { name, ...facts } : undefined });
    return { id, path: pathOf(id, facts.format), ...facts, isNew };
  });
}
