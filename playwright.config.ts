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
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'desktop', testMatch: '*.spec.ts', testIgnore: 'page-*', grepInvert: /@page/ },
    {
      name: 'page',
      testMatch: [...ON_BOTH, 'page-*'].map((name) => `${name}.spec.ts`),
      grepInvert: /@desktop/,
    },
  ],
})
