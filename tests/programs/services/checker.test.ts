import { expect, test } from 'vitest'
import { ProgramStopped } from '../../../renderer/programs/core/messages'
import { PASS } from '../../../renderer/programs/core/verdicts'
import { checkSubmission } from '../../../renderer/programs/services/Checker'
import { SandboxNotStarted } from '../../../renderer/programs/services/Sandbox'

const assignment = {
  languages: ['python'],
  checks: { runs: 'It runs.' },
  async check(program) {
    await program.run({ seed: 1, inputs: [] })
    return [{ check: 'runs', ...PASS }]
  },
}
const submission = { main: 'a.py', read: async () => new Map([['a.py', new Uint8Array()]]) }

/** A sandbox whose `method` throws the first `times`. */
async function checkWith(method, error, times) {
  const requests = []
  const sandbox = {
    restart: async () => {},
    ask: async (request) => (requests.push(JSON.parse(request)), '{}'),
  }
  const real = sandbox[method]
  sandbox[method] = (given) => (times-- > 0 ? Promise.reject(error) : real(given))
  return { verdicts: await checkSubmission(sandbox, assignment, submission), requests }
}

test.each([
  ['ask', new ProgramStopped('It crashed.')],
  ['restart', new SandboxNotStarted('It crashed.')],
])('a sandbox that is lost in %s is tried once more, and then skipped', async (method, error) => {
  const once = await checkWith(method, error, 1)
  expect(once.verdicts).toMatchObject([{ verdict: 'pass' }])
  expect(once.requests).toMatchObject([{ files: { 'a.py': '' } }])
  expect((await checkWith(method, error, 2)).verdicts).toMatchObject([
    { verdict: 'skipped', message: 'It crashed. It was tried twice, so run it yourself.' },
  ])
})

test('a cancelled check is not tried again', async () => {
  await expect(checkWith('ask', new Error('cancelled'), 1)).rejects.toThrow('cancelled')
})
