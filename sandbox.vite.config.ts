import { resolve } from 'node:path'
import { defineConfig } from 'vite'

/** Pyodide asks for these only under Node. */
const external = [/^node:/, 'ws']

/** About its code, which is not ours to fix. */
const checks = { eval: false, commonJsVariableInEsm: false }

// The sandbox is built apart from the pages, so that it can be served nothing of theirs.
export default defineConfig({
  root: 'renderer/programs/sandbox',
  publicDir: '../languages/python/runtime/public',
  worker: { format: 'es', rollupOptions: { external, checks } },
  build: {
    outDir: resolve(import.meta.dirname, 'out/sandbox'),
    emptyOutDir: true,
    target: 'esnext',
    chunkSizeWarningLimit: 2000,
  },
})
