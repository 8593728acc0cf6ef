import { readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { defineConfig, type Plugin } from 'vite'
import { viteSingleFile } from 'vite-plugin-singlefile'

const outDir = resolve(import.meta.dirname, 'out', 'study-page')

/** The page travels alone, so the licences follow it as a comment. */
const licencesAfter: Plugin = {
  name: 'licences-after',
  closeBundle() {
    const [page = '', ...licences] = ['index.html', '../../LICENSE', 'licenses.md'].map((name) =>
      readFileSync(resolve(outDir, name), 'utf8'),
    )
    const comment = `<!--\n${licences.join('\n\n').replaceAll('>', '›')}\n-->\n`
    writeFileSync(resolve(outDir, 'index.html'), page + comment)
  },
}

export default defineConfig({
  root: 'browser/study',
  plugins: [viteSingleFile(), licencesAfter],
  legacy: { inconsistentCjsInterop: true },
  build: {
    outDir,
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    modulePreload: false,
    reportCompressedSize: false,
    rollupOptions: {
      onwarn: (warning, warn) => warning.code !== 'MODULE_LEVEL_DIRECTIVE' && warn(warning),
    },
  },
})
