import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parsers } from 'prettier/plugins/markdown';

const withDescendants = (node) => [node, ...(node.children ?? []).flatMap(withDescendants)];
const textOf = (node) => node.value ?? (node.children ?? []).map(textOf).join('');

/** GitHub's anchors for these headings. One that repeats gets "-1", "-2" and so on. */
function anchorsOf(headings) {
  const anchors = new Set();
  for (const heading of headings) {
    const slug = heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-');
    let anchor = slug;
    for (let repeat = 1; anchors.has(anchor); repeat++) anchor = `${slug}-${repeat}`;
    anchors.add(anchor);
  }
  return anchors;
}

async function readPage(path) {
  const nodes = withDescendants(await parsers.markdown.parse(readFileSync(path, 'utf8')));
  return {
    links: nodes.flatMap((node) => node.url ?? []).filter((url) => !/^[a-z]+:/.test(url)),
    anchors: anchorsOf(nodes.filter((node) => node.type === 'heading').map(textOf)),
  };
}

/** The relative links and images of these Markdown files that lead to no file, or to no heading in one of them. */
export async function brokenLinks(folder, files) {
  const pages = new Map();
  for (const file of files) pages.set(join(file), await readPage(join(folder, file)));

  function resolves(file, link) {
    const [path, anchor] = link.split('#').map(decodeURIComponent);
    const target = path ? join(dirname(file), path) : file;
    return anchor ? pages.get(target)?.anchors.has(anchor) : existsSync(join(folder, target));
  }
  return [...pages].flatMap(([file, { links }]) =>
    links.filter((link) => !resolves(file, link)).map((link) => `${file}: ${link}`),
  );
}
