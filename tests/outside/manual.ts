import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { extname, join, resolve } from 'node:path'

export const root = resolve(import.meta.dirname, '../..')

function commandsIn(page) {
  const text = readFileSync(join(root, page), 'utf8')
  const inBlocks = [...text.matchAll(/^```(?:sh|powershell)\n(.*?)^```/gms)].flatMap(([, block]) =>
    block.split('\n'),
  )
  // In a sentence, only an example with options and without a PLACEHOLDER is a whole command.
  const inSentences = [...text.matchAll(/`([^`\n]+)`/g)]
    .map(([, code]) => code)
    .filter((code) => / --\w.* /.test(code) && !/\b[A-Z]+\b/.test(code))
  return [...inBlocks, ...inSentences]
    .map((line) => line.replace(/\s+#.*/, ''))
    .filter((line) => /^(tickworld|npm start)( |$)/.test(line))
}

const pages = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'))

/** Every command that the README and the manual tell a reader to type. */
export const COMMANDS = [
  ...new Set(['README.md', ...pages.map((name) => `docs/${name}`)].flatMap(commandsIn)),
]

/** What stands in for a reader's own file of each kind. */
const SAMPLES = {
  '.tickworld': 'tests/fixtures/runs-v1/race.tickworld',
  '.jsonl': 'tests/study/fixtures/simulated-v1.jsonl',
  '.json': 'tests/study/fixtures/study-v1.json',
  '.csv': 'tests/release/fixtures/14aff71/list.csv',
  '.gif': 'tests/fixtures/wide-margins.gif',
  '.webp': 'tests/pictures/fixtures/moving.webp',
}

/** Puts in a folder the files that a command names. A name like `hand-ins` is a folder of each kind. */
export function provideFor(command, folder) {
  const put = (name) => cpSync(join(root, SAMPLES[extname(name)]), join(folder, name))
  const words = command.replace(/--(output|record) \S+/g, '').split(' ')
  for (const name of words.map((word) => word.replace(/["']/g, '').replace(/.*=/, ''))) {
    if (extname(name) in SAMPLES) for (const who of ['ada', 'bo']) put(name.replaceAll('*', who))
    else if (/^[a-z]+[-/][\w/-]*$/.test(name))
      for (const extension in SAMPLES) put(join(name, `ada${extension}`))
  }
}
