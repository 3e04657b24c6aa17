import { say, verbatim, type Message } from '../../core/messages';

/** The notes of the releases that Castellan makes itself. They are stored in English. */
export const SYSTEM_NOTES = {
  first: say('noteOfFirstRelease'),
  restored: say('noteOfRestore'),
  changed: say('noteOfNewModel'),
  retired: say('noteOfRetiring'),
  files: say('noteOfFiles'),
  sample: say('noteOfSample'),
};

export const spokenNote = (note: string): Message =>
  Object.values(SYSTEM_NOTES).find(({ en }) => en === note) ?? verbatim(note);
