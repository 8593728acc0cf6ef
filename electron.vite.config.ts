import { resolve } from 'node:path'
import { defineConfig } from 'electron-vite'
import licensePlugin from 'rollup-plugin-license'

// Each bundle comes with the licences of the libraries and fonts inside it.
const license = { fileName: 'licenses.md' }
// Vite's own list leaves out what only a worker uses.
const workerLicenses = licensePlugin({ thirdParty: { output: 'out/worker-licenses.txt' } })

// electron-vite declares a `require` in each chunk that calls one, so fflate's own would be a second.
const oneRequire = {
  name: 'one-require',
  transform: (code: string, id: string) =>
    id.includes('/fflate/') ? code.replace(/^var require = .*/m, '') : undefined,
}

// Every library is bundled, so a package needs nothing but out/.
export default defineConfig({
  main: {
    plugins: [oneRequire],
    build: {
      externalizeDeps: false,
      target: 'node20.19',
      minify: true,
      license,
      rollupOptions: { input: { main: 'electron/main.ts', cli: 'electron/cli/cli.ts' } },
    },
  },
  preload: {
    build: {
      externalizeDeps: false,
      // A sandboxed preload must be one CommonJS file.
      rollupOptions: {
        input: ['electron/preload.ts', 'electron/programs/sandbox-preload.ts'],
        output: { format: 'cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    worker: { format: 'es', plugins: () => [workerLicenses] },
    build: {
      minify: true,
      license,
      // A scene waits for its scenery and its font, so they come with the code that uses them.
      assetsInlineLimit: (file) => /scenery.*\.svg$|latin-wght.*\.woff2$/.test(file),
      // That warning is about downloads.
      chunkSizeWarningLimit: 1000,
      rollupOptions: {
        input: resolve('renderer/index.html'),
        output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
        // The icons say "use client", which means nothing here.
        onwarn: (warning, warn) => warning.code !== 'MODULE_LEVEL_DIRECTIVE' && warn(warning),
      },
    },
  },
})
