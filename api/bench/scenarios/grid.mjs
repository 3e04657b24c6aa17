import { createRequire } from 'node:module';
import { install } from '../../../scripts/lib/install.mjs';
import { findChromium } from '../../../scripts/lib/programs.mjs';
import { inProject } from '../../../scripts/lib/project.mjs';
import { ensure, everything } from '../../../scripts/lib/steps.mjs';
import { OWNER, withCastellan } from '../support/castellan.mjs';
import { median } from '../support/figures.mjs';
import { importLevels, levelsCsv } from '../support/levels.mjs';
import { withPostgres, withScratchDatabase } from '../support/postgres.mjs';

const ROWS = 20_000;
/** A brisk turn of the wheel: about two rows. */
const PIXELS_A_FRAME = 60;
const TARGET = { openMs: 2000, framesASecond: 60 };

const SIGN_IN = `mutation ($username: String!, $password: String!) {
  signIn(username: $username, password: $password) { id }
}`;

/** Runs in the page. Answers its frames a second. */
async function scroll(grid, { seconds, step }) {
  const nextFrame = () => new Promise(grid.ownerDocument.defaultView.requestAnimationFrame);
  const box = grid.parentElement.parentElement;
  const began = await nextFrame();
  let [now, frames] = [began, 0];
  for (; now - began < seconds * 1000; frames++) {
    box.scrollTop += step;
    now = await nextFrame();
  }
  if (box.scrollTop < frames * step) throw new Error('The grid did not scroll.');
  return (1000 * frames) / (now - began);
}

async function measure(server, browser, { rounds, seconds }) {
  await importLevels(server, levelsCsv(ROWS), ROWS);
  const page = await browser.newPage({ viewport: { width: 1360, height: 900 } });
  await page.request.post(`${server.url}/admin/graphql`, { data: { query: SIGN_IN, variables: OWNER } });
  const [opens, rates] = [[], []];
  for (let round = 0; round < rounds; round++) {
    await page.goto(`${server.url}/admin/content/levels`);
    const link = page.getByRole('link', { name: 'Grid' });
    await link.waitFor();
    const began = performance.now();
    await link.click();
    const grid = page.locator(`[aria-rowcount="${ROWS + 1}"]`);
    await grid.locator('[aria-rowindex="10"]').waitFor();
    opens.push(performance.now() - began);
    rates.push(await grid.evaluate(scroll, { seconds, step: PIXELS_A_FRAME }));
  }
  const [openMs, frames] = [opens, rates].map((values) => Math.round(median(values)));
  const met = openMs <= TARGET.openMs && frames >= TARGET.framesASecond;
  return [{ name: `${ROWS} levels`, 'open, ms': openMs, 'frames a second': frames, met }];
}

export default async function grid(options) {
  await ensure(everything);
  install({ folder: inProject('e2e') });
  const { chromium } = createRequire(inProject('e2e/package.json'))('@playwright/test');
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  const onDatabase = (databaseUrl) => withCastellan({ databaseUrl }, (server) => measure(server, browser, options));
  return withPostgres(options, (url) => withScratchDatabase(url, onDatabase)).finally(() => browser.close());
}
