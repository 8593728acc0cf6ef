import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { FALLBACK_VERSION } from '../../scripts/setup/electron-fallback.mjs'

const INSTALLER = `const fs = require('fs')
fs.appendFileSync('attempts', '.')
if (!fs.existsSync('online')) throw new Error('offline')
fs.writeFileSync(__dirname + '/path.txt', 'electron')`

test.runIf(process.platform === 'linux' && process.arch === 'x64')(
  'a failed download is reported once, remembered, and tried again on request',
  () => {
    const folder = mkdtempSync(join(tmpdir(), 'tickworld-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    function write(path, text) {
      mkdirSync(dirname(join(folder, path)), { recursive: true })
      writeFileSync(join(folder, path), text)
      return join(folder, path)
    }
    cpSync(join(import.meta.dirname, '../../scripts/setup'), join(folder, 'setup'), {
      recursive: true,
    })
    const fallback = write(`cache/tickworld/electron-${FALLBACK_VERSION}/electron`, '')
    write('node_modules/electron/package.json', '{"version":"1.0.0"}')
    write('node_modules/electron/index.js', 'module.exports = "official"')
    write('node_modules/electron/install.js', INSTALLER)
    write('main.mjs', 'console.log((await import("./setup/electron.mjs")).ensureElectron())')
    function start(wanted) {
      write('attempts', '')
      const env = { XDG_CACHE_HOME: join(folder, 'cache'), TICKWORLD_ELECTRON: wanted }
      const options = { cwd: folder, env, encoding: 'utf8' }
      const { stdout, stderr } = spawnSync(process.execPath, ['main.mjs'], options)
      const attempts = readFileSync(join(folder, 'attempts'), 'utf8').length
      return { binary: stdout.trim(), stderr, attempts }
    }
    const notice = expect.stringContaining('TICKWORLD_ELECTRON=download')

    expect(start()).toEqual({ binary: fallback, stderr: notice, attempts: 1 })
    expect(start()).toEqual({ binary: fallback, stderr: '', attempts: 0 })
    expect(start('download')).toEqual({ binary: fallback, stderr: notice, attempts: 1 })

    write('node_modules/electron/package.json', '{"version":"2.0.0"}')
    expect(start()).toMatchObject({ binary: fallback, attempts: 1 })

    write('online', '')
    expect(start()).toMatchObject({ binary: fallback, attempts: 0 })
    expect(start('download').binary).toBe('official')
    expect(start()).toMatchObject({ binary: 'official', stderr: '' })
  },
)
