import { resolve } from 'node:path'
import licensePlugin, { type Dependency } from 'rollup-plugin-license'
import { defineConfig } from 'vite'

/** Each text stands once, since a hundred of the libraries have the same one. */
function listLicences(libraries: Dependency[]): string {
  const names = new Map<string, string[]>()
  for (const { name, license, licenseText, noticeText } of libraries) {
    const text = [licenseText ?? license, noticeText].join('\n').trim()
    names.set(text, [...(names.get(text) ?? []), name ?? ''])
  }
  return [...names].map(([text, users]) => `${users.join(', ')}\n\n${text}`).join('\n\n')
}

const licences = licensePlugin({
  thirdParty: { output: { file: 'out/interpreter-licenses.txt', template: listLicences } },
})

/** Pyodide asks for these only under Node. */
const external = [/^node:/, 'ws']

/** About its code, which is not ours to fix. */
const checks = { eval: false, commonJsVariableInEsm: false, pluginTimings: false }

// The sandbox is built apart from the pages, so that it can be served nothing of theirs.
export default defineConfig({
  root: 'renderer/programs/sandbox',
  publicDir: '../languages/python/runtime/public',
  worker: { format: 'es', plugins: () => [licences], rollupOptions: { external, checks } },
  build: {
    outDir: resolve(import.meta.dirname, 'out/sandbox'),
    emptyOutDir: true,
    target: 'esnext',
    // It tells the web page's build which files are each language's.
    manifest: 'manifest.json',
    chunkSizeWarningLimit: 2000,
    rollupOptions: { checks: { pluginTimings: false } },
  },
})
