import { readdirSync, readFileSync } from 'node:fs';
import { inProject, manifest } from './project.mjs';

/** The notices that must travel with the packages that these bundled files come from. */
export function licencesOf(files) {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  return [...folders].sort().map(notice).join('\n\n');
}

function notice(folder) {
  const { name, version, license } = manifest(inProject(folder));
  const file = readdirSync(inProject(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(inProject(folder, file), 'utf8') : ''}`;
}
