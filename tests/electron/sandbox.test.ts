import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { sandboxRemedy } from '../../scripts/setup/sandbox.mjs'

test.runIf(process.platform === 'linux')(
  'the sandbox’s remedy is offered only where user namespaces are refused',
  () => {
    const folder = mkdtempSync(join(tmpdir(), 'tickworld-'))
    onTestFinished(() => {
      vi.unstubAllEnvs()
      rmSync(folder, { recursive: true })
    })
    vi.stubEnv('PATH', folder)
    mkdirSync(join(folder, "Ada's"))
    writeFileSync(join(folder, "Ada's", 'chrome-sandbox'), '')
    function remedyIfUnshareExits(code) {
      writeFileSync(join(folder, 'unshare'), `#!/bin/sh\nexit ${code}\n`, { mode: 0o755 })
      return sandboxRemedy(join(folder, "Ada's", 'electron'))
    }

    // The control: the same folder gets no remedy while nothing refuses.
    expect(remedyIfUnshareExits(0)).toBeUndefined()
    const helper = `'${folder}/Ada'\\''s/chrome-sandbox'`
    expect(remedyIfUnshareExits(1)).toContain(
      `sudo chown root ${helper} && sudo chmod 4755 ${helper}`,
    )
  },
)
