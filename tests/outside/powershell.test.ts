import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { bin, rowsOf } from '../tickworld'
import { COMMANDS, provideFor, root } from './manual'

const scratch = mkdtempSync(join(tmpdir(), 'tickworld-'))
afterAll(() => rmSync(scratch, { recursive: true, maxRetries: 5 }))

/** Makes the NAME.ps1 that npm installs on Windows, by npm's own code. */
async function installScript(program, name) {
  await createRequire(process.env.npm_execpath)('cmd-shim')(program, join(scratch, 'pwsh', name))
  rmSync(join(scratch, 'pwsh', name))
}

beforeAll(async () => {
  await installScript(bin, 'tickworld')
  // An older npm.ps1 is of the same kind.
  await installScript(process.env.npm_execpath, 'older-npm')
  mkdirSync(join(scratch, 'bash'))
  symlinkSync(bin, join(scratch, 'bash', 'tickworld'))
})

// Outside the file system's drive, PowerShell expands no wildcards, as on Windows.
const AS_ON_WINDOWS = "Set-Location Env:; $PSNativeCommandArgumentPassing = 'Legacy'"
const SHELLS = {
  bash: (line) => ['-c', line],
  pwsh: (line) => ['-NoProfile', '-Command', `${AS_ON_WINDOWS}; ${line}; exit $LASTEXITCODE`],
}

/** The arguments of `spawn` that type a line into a shell, in a new folder with the files it names. */
function typed(shell, line) {
  // A program's web page depends on the name of its folder.
  const cwd = join(mkdtempSync(join(scratch, 'typed-')), 'My class')
  mkdirSync(cwd)
  provideFor(line, cwd)
  const start = `node "${join(root, 'scripts/start.mjs')}"`
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ scripts: { start } }))
  const env = {
    ...process.env,
    PATH: join(scratch, shell) + delimiter + process.env.PATH,
    XDG_CONFIG_HOME: join(cwd, 'config'),
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    POWERSHELL_UPDATECHECK: 'Off',
  }
  return [
    shell,
    SHELLS[shell](line),
    { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28, timeout: 240_000 },
  ]
}

function resultIn(shell, line) {
  const [program, args, options] = typed(shell, line)
  const { status, stdout, stderr, error } = spawnSync(program, args, options)
  expect(status, stderr ?? String(error)).toBe(0)
  const output = /--(?:output|png) (\S+)/.exec(line)?.[1]
  return output ? readFileSync(join(options.cwd, output), 'utf8') : stdout
}

const opensApp = (line) => /^(tickworld|npm start)$| open /.test(line)

test('the manual’s commands are found, and none writes a file with >', () => {
  expect(COMMANDS).toContain('tickworld odds --lengths')
  expect(COMMANDS.filter((line) => line.includes('>'))).toEqual([])
})

test('wildcards reach a program unexpanded here', () => {
  expect(resultIn('pwsh', '/bin/echo *.tickworld')).toBe('*.tickworld\n')
})

test.each(COMMANDS.filter((line) => !opensApp(line)))('%s gives what it gives in bash', (line) => {
  const takesNewSeed = / (trials|page) ([a-z]+|\w+\.py) /.test(line) && !/--seed/.test(line)
  const seeded = takesNewSeed ? `${line} --seed 1` : line
  const [inPowerShell, inBash] = ['pwsh', 'bash'].map((shell) => resultIn(shell, seeded))
  expect(inPowerShell).not.toBe('')
  expect(inPowerShell === inBash, inPowerShell.slice(0, 500)).toBe(true)
})

/** Whether a process of this group shows a window. */
function showsWindow(group) {
  const search = ['search', '--onlyvisible', '--name', 'Tickworld', 'getwindowpid', '%@']
  const pids = spawnSync('xdotool', search, { encoding: 'utf8' }).stdout.split('\n')
  const groupOf = (pid) => /\) \S \d+ (\d+)/.exec(readFileSync(`/proc/${pid}/stat`, 'utf8'))[1]
  return pids.some((pid) => pid && groupOf(pid) === String(group))
}

test.each(COMMANDS.filter(opensApp))('%s opens a window', async (line) => {
  const [program, args, options] = typed('pwsh', line)
  const shell = spawn(program, args, { ...options, detached: true })
  const closed = once(shell, 'close')
  let said = ''
  shell.stderr.on('data', (chunk) => (said += chunk))
  let wasShown = false
  const isSettled = () => (wasShown = showsWindow(shell.pid)) || shell.exitCode !== null
  try {
    await expect.poll(isSettled, { timeout: 120_000 }).toBe(true)
    expect(wasShown, said).toBe(true)
  } finally {
    if (shell.exitCode === null) process.kill(-Number(shell.pid), 'SIGKILL')
    await closed
  }
})

test('a decimal comma that PowerShell has taken apart is explained', () => {
  const line = 'tickworld trials balloon --count 1 --set clicksPerSecond=2,5'
  expect(spawnSync(...typed('pwsh', line)).stderr).toContain('put the value in quotes')
  expect(execFileSync(...typed('pwsh', line.replace(/\S+$/, '"$&"')))).toContain(',2.5,')
})

test('an option that npm kept, since PowerShell dropped the --, is not passed over', () => {
  const { status, stdout, stderr } = spawnSync(
    ...typed('pwsh', 'older-npm start --silent -- odds --lengths'),
  )
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr).toContain('npm took --lengths for its own')
})

test('submissions are checked from a pattern, into a file', () => {
  const csv = resultIn('pwsh', 'tickworld check race submissions/*.py --output marks.csv')
  expect(new Set(rowsOf(csv).map(({ file }) => file))).toEqual(
    new Set(['submissions/ada.py', 'submissions/bo.py']),
  )
})

test('a point with a decimal comma arrives whole in quotes', () => {
  const line = 'tickworld trials midpoint --count 1 --set "a=100,5;200" --set b=300,500'
  expect(resultIn('pwsh', line)).toContain('100.5')
})
