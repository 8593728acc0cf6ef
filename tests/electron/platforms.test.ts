import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { expect, test } from 'vitest'
import { forElectron, withoutSwitches } from '../../electron/cli/switches'
import { menuItemsFor } from '../../renderer/services/menu-items'
import { menuTemplate } from '../../electron/menu-template'
import { portableFolder } from '../../electron/portable'
import { withoutBlankLine } from '../../scripts/setup/blank-line.mjs'
import { nodeFault } from '../../scripts/setup/node.mjs'
import { signingOptions } from '../../scripts/setup/signing.mjs'
import { memoryHost } from '../services/memory-host'

test('Electron gets its own switches before a --, and ours behind it', () => {
  const own = ['open', 'race', '--sprite', 'horse1=C:\\a.gif', '--seed', '1']
  const passed = forElectron([...own, '--user-data-dir=C:\\data'])
  expect(passed).toEqual(['--user-data-dir=C:\\data', '--', ...own])
  expect(withoutSwitches(passed)).toEqual(own)
  expect(withoutSwitches(forElectron(['--', 'open', '--', '-a.tickworld']))).toEqual([
    'open',
    '--',
    '-a.tickworld',
  ])
})

test('only Electron’s own empty line is dropped, however the output is cut up', async () => {
  const text = '\r\n\r\nTie\n'
  for (let cut = 1; cut < text.length; cut++) {
    const pieces = withoutBlankLine(Readable.from([text.slice(0, cut), text.slice(cut)]))
    expect((await Readable.from(pieces).toArray()).join('')).toBe('\r\nTie\n')
  }
})

test('another portable program’s folder is not taken for ours', () => {
  const env = (name) => ({
    PORTABLE_EXECUTABLE_DIR: 'E:\\',
    PORTABLE_EXECUTABLE_APP_FILENAME: name,
  })
  expect([env('Tickworld'), env('editor'), {}].map(portableFolder)).toEqual([
    'E:\\',
    undefined,
    undefined,
  ])
})

test('a Node.js on which Electron’s installer fails is named', () => {
  const versions = ['18.20.4', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '24.0.0']
  expect(versions.filter((one) => !nodeFault(one))).toEqual(['20.19.0', '22.12.0', '24.0.0'])
})

test('each way of signing gives options that electron-builder knows', () => {
  const scheme = join(import.meta.dirname, '../../node_modules/app-builder-lib/scheme.json')
  const { definitions } = JSON.parse(readFileSync(scheme, 'utf8'))
  const keysFor = (env) => signingOptions(env, 'win32').map((one) => /(\w+)=/.exec(one)[1])
  const azure = Object.fromEntries(
    ['ENDPOINT', 'ACCOUNT', 'PROFILE', 'PUBLISHER'].map((name) => [`AZURE_SIGNING_${name}`, 'a']),
  )
  expect(new Set(keysFor(azure))).toEqual(
    new Set(definitions.WindowsAzureSigningConfiguration.required),
  )
  expect(definitions.WindowsSigntoolConfiguration.properties).toHaveProperty(
    keysFor({ WINDOWS_CERTIFICATE_NAME: 'A school' }),
  )
  expect(keysFor({ AZURE_SIGNING_ENDPOINT: '' })).toEqual([])
  expect(() => keysFor({ ...azure, AZURE_SIGNING_PROFILE: '' })).toThrow('AZURE_SIGNING_PROFILE')
  expect(signingOptions({}, 'darwin')).toContain('-c.mac.identity=-')
  expect(signingOptions({ CSC_NAME: 'A school' }, 'darwin')).toEqual([])
})

function menuOn(platform, host, window) {
  const bar = menuTemplate(menuItemsFor(host, host.gateway, window), () => {}, platform)
  const items = bar.flatMap(({ submenu = [] }) => submenu)
  return { bar, items, roles: items.map(({ role }) => role) }
}

test('with no window open, macOS’s menu still opens everything', async () => {
  const host = memoryHost()
  const { items } = menuOn('darwin', host)
  for (const name of ['Horse Race', 'Trials', 'Midpoint Study', 'Open Run…'])
    items.find(({ label }) => label === name).click()
  expect(host.opened.map(({ route }) => route.page)).toEqual([
    'simulation',
    'trials',
    'study',
    'launcher',
  ])
})

test('each system has its own items, where it expects them', () => {
  const host = memoryHost()
  const window = host.open({ page: 'launcher' })
  const [mac, windows] = ['darwin', 'win32'].map((platform) => menuOn(platform, host, window))
  expect(mac.bar.map(({ role }) => role)).toEqual(expect.arrayContaining(['appMenu', 'window']))
  const only = (one, other) => one.roles.filter((role) => !other.roles.includes(role))
  expect(only(mac, windows)).toEqual(['minimize', 'zoom', 'front'])
  expect(only(windows, mac)).toEqual(['quit', 'about'])
})
