import { readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Plugin, UserConfig } from 'vite'
import { viteSingleFile } from 'vite-plugin-singlefile'

const out = resolve(import.meta.dirname, 'out')

const workersInside: Plugin = {
  name: 'workers-inside',
  enforce: 'pre',
  resolveId(id, importer) {
    return id.endsWith('?worker') ? this.resolve(`${id}&inline`, importer) : null
  },
}

/** A browser reads a script of one-byte characters a good deal faster. */
const asciiOnly: Plugin = {
  name: 'ascii-only',
  generateBundle(_options, bundle) {
    const escape = (letter: string): string =>
      `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`
    for (const file of Object.values(bundle))
      if (file.type === 'chunk') file.code = file.code.replace(/[\u0080-\uffff]/g, escape)
  },
}

/** A page travels alone, so its libraries' licences go in it. */
function licencesInside(folder: string, others: readonly string[]): Plugin {
  const read = (name: string): string => readFileSync(resolve(out, name), 'utf8')
  return {
    name: 'licences-inside',
    closeBundle() {
      const text = ['../LICENSE', `${folder}/licenses.md`, ...others].map(read).join('\n\n')
      const element = `<script id="licences" type="text/plain">${text.replaceAll('<', '‹')}</script>`
      const file = `${folder}/index.html`
      const page = read(file).replace(/<\/body>\s*<\/html>\s*$/, (end) => element + end)
      writeFileSync(resolve(out, file), page)
    },
  }
}

/** Builds `root/index.html` as one file in `out/<folder>`. `licences` are other builds' lists. */
export function onePage(root: string, folder: string, licences: readonly string[]): UserConfig {
  return {
    root,
    plugins: [workersInside, asciiOnly, viteSingleFile(), licencesInside(folder, licences)],
    // apng-js is CommonJS with a default export, which Node's rule would leave wrapped.
    legacy: { inconsistentCjsInterop: true },
    // A page on disk may not start a module worker.
    worker: { format: 'iife' },
    build: {
      outDir: resolve(out, folder),
      emptyOutDir: true,
      license: { fileName: 'licenses.md' },
      modulePreload: false,
      // The icons say "use client", which means nothing here.
      rollupOptions: {
        onwarn: (warning, warn) => warning.code !== 'MODULE_LEVEL_DIRECTIVE' && warn(warning),
      },
    },
  }
}

export default onePage('browser', 'page', ['worker-licenses.txt'])
