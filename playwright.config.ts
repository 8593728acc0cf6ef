import { defineConfig } from '@playwright/test'

const ON_BOTH = 'scenes layout workbench trials replays keeping-place explain help-and-sound'.split(
  ' ',
)

export default defineConfig({
  testDir: 'tests/e2e',
  // Only on Linux has each worker a display, and so a keyboard focus, of its own.
  workers: process.platform === 'linux' ? 2 : 1,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // A test that passes only at the second try is listed as flaky.
  retries: 1,
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'desktop', testMatch: '*.spec.ts', testIgnore: 'page-*', grepInvert: /@page/ },
    { name: 'page', testMatch: 'page-*.spec.ts' },
    // The desktop's tests again, on the web page.
    {
      name: 'page @long',
      testMatch: ON_BOTH.map((name) => `${name}.spec.ts`),
      grepInvert: /@desktop/,
    },
  ],
})
