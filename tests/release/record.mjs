// node tests/release/record.mjs CHECKOUT COMMIT: records a built release in fixtures/COMMIT, with the
// script record/COMMIT.mjs. A recording is never changed afterward.
import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { testEnvironment } from '../../scripts/setup/display.mjs'

const [checkout, commit] = process.argv.slice(2)
const { record } = await import(`./record/${commit}.mjs`)
const folder = join(import.meta.dirname, 'fixtures', commit)
mkdirSync(folder)
await record(resolve(checkout), folder, await testEnvironment())
