import type { Run } from '../../core/command';
import { sha256 } from '../../core/crypto';
import { decodePicture } from './decode-picture';
import { pathOf } from './files';

/** The same bytes a second time change nothing, and keep their first name. */
export async function uploadPicture(run: Run, name: string, bytes: Buffer) {
  const { thumbnail, ...measures } = await decodePicture(bytes);
  const id = sha256(bytes);
  const facts = { ...measures, size: bytes.length };
  const files = { bytes: new Uint8Array(bytes), thumbnail: new Uint8Array(thumbnail) };

  return run(async (command) => {
    const { tx, now, actor } = command;
    const { count } = await tx.picture.createMany({
      data: { id, name, ...facts, ...files, uploaderName: actor.name, uploadedAt: now },
      skipDuplicates: true,
    });
    const isNew = count > 0;
    command.describe({ targetType: 'Picture', targetId: id, after: isNew ? { name, ...facts } : undefined });
    return { id, path: pathOf(id, facts.format), ...facts, isNew };
  });
}
