import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { extname, join, resolve } from 'node:path'
import { zipSync } from 'fflate'
import { FULL_DESIGN, simulatedClass, writeSessions } from '../study/simulated'

export const root = resolve(import.meta.dirname, '../..')

function commandsIn(page) {
  const text = readFileSync(join(root, page), 'utf8')
  const inBlocks = [...text.matchAll(/^```(?:sh|powershell)\n(.*?)^```/gms)].flatMap(([, block]) =>
    block.split('\n'),
  )
  // In a sentence, only an example with options and without a PLACEHOLDER is a whole command.
  const inSentences = [...text.matchAll(/`([^`\n]+)`/g)]
    .map(([, code]) => code)
    .filter((code) => / --\w.* \w/.test(code) && !/\b[A-Z]+\b/.test(code))
  return (
    [...inBlocks, ...inSentences]
      .map((line) => line.replace(/\s+#.*/, ''))
      .filter((line) => /^(tickworld|npm start)( |$)/.test(line))
      // A path from the root is for one particular machine, such as an autograder's.
      .filter((line) => !line.includes(' /'))
  )
}

const pages = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' }).filter(
  (name) => name.endsWith('.md'),
)

/** Every command that the README and the manual tell a reader to type. */
export const COMMANDS = [
  ...new Set(['README.md', ...pages.map((name) => `docs/${name}`)].flatMap(commandsIn)),
]

/** What stands in for a reader's own file of each kind. */
const SAMPLES = {
  '.tickworld': 'tests/fixtures/runs-v1/race.tickworld',
  '.jsonl': 'tests/study/fixtures/simulated-v2.jsonl',
  '.json': 'tests/study/fixtures/study-v1.json',
  '.csv': 'tests/release/fixtures/14aff71/list.csv',
  '.py': 'tests/programs/assignments/race/fixtures/right/plain.py',
  '.pde': 'tests/programs/assignments/chase/Chase.pde',
  '.gif': 'tests/fixtures/wide-margins.gif',
  '.webp': 'tests/pictures/fixtures/moving.webp',
}

/** The manual's own assignment is a bouncing ball. */
const ASSIGNMENT = 'tests/fixtures/assignment-v1.json'

const SESSIONS = simulatedClass(4, FULL_DESIGN)

/** Puts in a folder the files that a command names. A name like `class-data` is a folder of each kind. */
export function provideFor(command, folder) {
  const sampleFor = (name) => (/ball.*json$/.test(name) ? ASSIGNMENT : SAMPLES[extname(name)])
  const put = (name) => cpSync(join(root, sampleFor(name)), join(folder, name))
  const words = command.replace(/--(output|record|gradescope|png) \S+/g, '').match(/("[^"]*"|\S)+/g)
  for (const name of words.map((word) => word.replace(/["']/g, '').replace(/.*=/, ''))) {
    if (extname(name) in SAMPLES) for (const who of ['ada', 'bo']) put(name.replaceAll('*', who))
    else if (extname(name) === '.zip')
      writeFileSync(
        join(folder, name),
        zipSync({ 'ada.py': readFileSync(join(root, SAMPLES['.py'])) }),
      )
    else if (/^[a-z]+[-/][\w/-]*$/.test(name)) {
      for (const extension of ['.tickworld', '.py']) put(join(name, `ada${extension}`))
      writeSessions(join(folder, name), SESSIONS)
    }
  }
}
