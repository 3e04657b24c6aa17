import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { useServer } from '../../../test/harness';
import { editor } from '../../../test/helpers/content';
import { listen, newPlayer, PLAYER_PASSWORD } from '../../../test/helpers/player';
import { transfers } from '../../../test/helpers/transfer';
import { CATALOGUE, PARTS } from './catalogue';

const modules = await Promise.all(
  readdirSync(new URL('../../modules', import.meta.url), { withFileTypes: true, recursive: true })
    .filter(({ name }) => name === 'messages.ts')
    .map(async ({ parentPath, name }) => (await import(`${parentPath}/${name}`)).MESSAGES),
);
const namesIn = (pattern) => [...pattern.matchAll(/(?<!\{)\{(\w+)[|}]/g)].map(([, name]) => name);

test('every message has its words in both languages, and Chinese asks for nothing that English lacks', () => {
  const entries = [CATALOGUE, ...modules].flatMap((messages) => Object.entries(messages));
  const wrong = entries.filter(([, [en, zh]]) => {
    const hasWords = /[a-z]{2}/i.test(en.replace(/\{\w+\}/g, ''));
    return (
      (hasWords && !/\p{Script=Han}/u.test(zh)) ||
      /\p{Script=Han}/u.test(en) ||
      namesIn(zh).some((name) => !namesIn(en).includes(name))
    );
  });
  expect(wrong).toEqual([]);
  expect(entries.length).toBeGreaterThan(400);
});

test('no key is used twice', () => {
  expect(PARTS.flatMap(Object.keys).toSorted()).toEqual(Object.keys(CATALOGUE).toSorted());
});

describe('a caller is answered in their language', () => {
  const server = useServer({ sample: true });
  async function ask(path, language, query, variables = {}) {
    const headers = { 'content-type': 'application/json', 'accept-language': language };
    if (path.startsWith('/admin')) headers.authorization = `Bearer ${server.owner.token}`;
    const body = JSON.stringify({ query, variables });
    return (await fetch(server.url + path, { method: 'POST', headers, body })).json();
  }

  test.each([
    ['en;q=0.5, zh-CN', '找不到'],
    ['zh;q=0.5, en', 'There is no'],
    ['zh;q=0', 'There is no'],
    ['zh_CN', '找不到'],
  ])('which is the one that "%s" ranks highest', async (header, start) => {
    const { errors } = await ask('/admin/graphql', header, 'mutation { undoImport(id: "none") { kept } }');
    expect(errors[0].message).toContain(start);
  });

  test('with the same code, key and parameters, in which their own text stays text', async () => {
    const refusal = async (language) =>
      (await ask('/admin/graphql', language, 'mutation { undoImport(id: "{kind}") { kept } }')).errors[0];
    const extensions = (kind) => ({ code: 'NOT_FOUND', messageKey: 'notFound', messageParams: { kind, id: '{kind}' } });
    expect(await refusal('fr, zh;q=0.5')).toMatchObject({
      message: 'There is no import "{kind}".',
      extensions: extensions('import'),
    });
    expect(await refusal('zh-CN,en;q=0.5')).toMatchObject({
      message: '找不到导入记录“{kind}”。',
      extensions: extensions('导入记录'),
    });
  });

  test('by the game API and by plain routes', async () => {
    const signIn = 'mutation { signIn(username: "nobody", password: "not this one") { token } }';
    expect((await ask('/graphql', 'zh', signIn)).errors[0].message).toBe('用户名或密码错误。');
    const register = 'mutation { register(username: "someone", password: "x") { token } }';
    expect((await ask('/graphql', 'zh', register)).errors[0].message).toMatch(/^密码 /);
    expect((await ask('/admin/exports', 'zh', '')).errors[0].message).toBe('此地址不接受 POST 请求。');
  });

  test('about built-in roles, and why they were signed out', async () => {
    const { data } = await ask('/admin/graphql', 'zh', '{ roles { nodes { name } } }');
    expect(data.roles.nodes.map(({ name }) => name).toSorted()).toEqual(['只读成员', '客服', '所有者', '运营']);

    const player = await newPlayer(server);
    const socket = await listen(server, player.token, { 'accept-language': 'zh-CN' });
    await player.query(
      `mutation { changePassword(currentPassword: "${PLAYER_PASSWORD}", newPassword: "another password") { token } }`,
    );
    await socket.untilClosed();
    expect(socket.events).toMatchObject([{ kind: 'SIGNED_OUT', reason: '密码已修改。' }]);
  });

  test('about what was refused earlier, in the audit log', async () => {
    await ask('/admin/graphql', 'en', 'mutation { undoImport(id: "lost") { kept } }');
    const query = '{ auditLogs(first: 1) { nodes { actorKindName errorMessage } } }';
    const newest = async (language) => (await ask('/admin/graphql', language, query)).data.auditLogs.nodes[0];
    expect(await newest('zh')).toEqual({ actorKindName: '成员', errorMessage: '找不到导入记录“lost”。' });
    expect(await newest('en')).toEqual({ actorKindName: 'Member', errorMessage: 'There is no import "lost".' });
  });

  test('about the releases that the server made itself', async () => {
    const notes = async (language) =>
      (await ask('/admin/graphql', language, '{ releases { nodes { note } } }')).data.releases.nodes;
    expect(await notes('zh')).toEqual([{ note: '示例游戏' }, { note: '首个版本' }]);
    expect(await notes('en')).toEqual([{ note: 'Sample game' }, { note: 'First release' }]);
  });

  test('about any argument, whether its constraint or the use case refuses it', async () => {
    const refusal = async (call) =>
      (await ask('/admin/graphql', 'zh', `mutation { ${call} { id } }`)).errors[0].message;
    const minimum = (input) => refusal(`setMinimumVersion(input: { platform: "ios", ${input} })`);
    expect(await minimum('version: "new"')).toMatch(/^最低版本 /);
    expect(await minimum('version: "1", storeUrl: "ftp://shop.example"')).toMatch(/^商店链接 /);
    const translations = '[{ locale: "zh", title: "", body: "B" }]';
    expect(
      await refusal(`createAnnouncement(input: { title: "A", body: "B", translations: ${translations} })`),
    ).toMatch(/^\p{sc=Han}+ › 1 › 标题 /u);
  });

  test('about a field, by its label', async () => {
    const input = { title: 'Sums', questions: [{ prompt: '1 + 1?', options: ['1', '2'], correctIndex: 5 }] };
    const { errors } = await ask(
      '/admin/graphql',
      'zh',
      'mutation ($input: CreateChapterInput!) { createChapter(input: $input) { id } }',
      { input },
    );
    expect(errors[0].message).toMatch(/^题目 › 1 › 正确选项 必须指向/);
    expect(errors[0].extensions.fields).toMatchObject([
      { path: 'input.questions.0.correctIndex', message: expect.stringMatching(/^必须指向/) },
    ]);
  });

  test("about a file's cells, and in a review", async () => {
    const fileId = await transfers(server).upload('levels.csv', 'id,level,,hint1\nlevel-01,many,x,a');
    const preview = '{ sheets { notes } problems { nodes { message } } }';
    const { data } = await ask(
      '/admin/graphql',
      'zh',
      `query ($input: ImportInput!) { previewImport(input: $input) ${preview} }`,
      { input: { fileId } },
    );
    expect(data.previewImport).toEqual({
      sheets: [{ notes: ['C 列没有名称，已跳过。'] }],
      problems: { nodes: [{ message: expect.stringMatching(/^\p{Script=Han}+ 中的 "many" 不是数字。$/u) }] },
    });

    await editor(server.owner).update('currency', 'coins', { owner: 'CHARACTER' });
    const { errors } = (await ask('/admin/graphql', 'zh', '{ pendingChanges { errors { message } } }')).data
      .pendingChanges;
    expect(errors).toContainEqual({ message: expect.stringMatching(/^货币“.*”：\p{Script=Han}+ 发布后不能更改/u) });
  });
});
