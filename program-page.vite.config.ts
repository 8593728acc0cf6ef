// The web page for programs. It repacks the sandbox's build, so the interpreters are built only once.
import { readFileSync, writeFileSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build, mergeConfig, type Manifest, type Plugin, type Rolldown } from 'vite'
import { onePage } from './page.vite.config.ts'

const at = (path: string): string => resolve(import.meta.dirname, path)
const built = (path: string): Buffer => readFileSync(at(`out/sandbox/${path}`))
const manifest = JSON.parse(built('manifest.json').toString()) as Manifest

/** The sandbox's page as one script, after the code that serves it its files. */
async function sandboxScript(): Promise<string> {
  const page = manifest['index.html']?.file
  const [files, script] = [at('browser/program/sandbox-files.ts'), at(`out/sandbox/${page}`)]
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    // The name's hash covers the interpreters, so a snapshot from another build is not used.
    define: { 'import.meta.url': JSON.stringify(`file:///${page}`) },
    plugins: [
      {
        name: 'sandbox-entry',
        transform: (code, id) =>
          resolve(id) === script ? `import ${JSON.stringify(files)};${code}` : undefined,
      },
    ],
    build: {
      write: false,
      target: 'esnext',
      modulePreload: false,
      rollupOptions: { input: script, output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput
  return output[0].code
}

/** Writes `<language>.json`, which has each file that its runtime names, gzipped and in base64. */
function writeInterpreters(): void {
  for (const [source, { assets = [] }] of Object.entries(manifest)) {
    const language = /languages\/(\w+)\/runtime\/index\.ts$/.exec(source)?.[1]
    if (!language) continue
    const packed = assets.map(
      (path) => [basename(path), gzipSync(built(path)).toString('base64')] as const,
    )
    writeFileSync(
      at(`out/program-page/${language}.json`),
      JSON.stringify(Object.fromEntries(packed)),
    )
  }
}

const sandboxInside: Plugin = {
  name: 'sandbox-inside',
  config: async () => ({ define: { SANDBOX_SCRIPT: JSON.stringify(await sandboxScript()) } }),
  writeBundle: writeInterpreters,
}

export default mergeConfig(
  onePage('browser/program', 'program-page', ['interpreter-licenses.txt', 'sandbox/licenses.txt']),
  { plugins: [sandboxInside] },
)
