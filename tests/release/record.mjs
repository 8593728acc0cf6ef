// node tests/release/record.mjs CHECKOUT COMMIT: records a built release in fixtures/COMMIT.
// A recording is never changed afterward. Each release gets one of its own.
import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { testEnvironment } from '../../scripts/setup/display.mjs'
import { recordCommands } from './record-commands.mjs'
import { recordDataFolder } from './record-data.mjs'

const [checkout, commit] = process.argv.slice(2)
const folder = join(import.meta.dirname, 'fixtures', commit)
mkdirSync(folder)
await recordDataFolder(resolve(checkout), folder, await testEnvironment())
recordCommands(resolve(checkout), folder)
