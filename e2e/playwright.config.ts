import { defineConfig } from '@playwright/test';
import { findChromium } from '../scripts/lib/programs.mjs';

const executablePath = findChromium();
if (!executablePath)
  throw new Error('No Chromium was found. Install it, or set CHROMIUM_PATH to a Chrome or Chromium.');

export default defineConfig({
  testDir: 'specs',
  globalSetup: './support/postgres.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    // Without a graphics card, Chromium would spend much of its time emulating one.
    launchOptions: { executablePath, args: ['--disable-gpu'] },
    locale: 'en-US',
    timezoneId: 'UTC',
    viewport: { width: 1360, height: 900 },
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
});
