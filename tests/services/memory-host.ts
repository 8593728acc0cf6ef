import writeExcelFile from 'write-excel-file/universal'
import { DESKTOP_SERVICES } from '../../electron/services'
import { createGateway } from '../../renderer/services/gateway'

const failure = (code) => Object.assign(new Error(code), { code })
const bytesOf = (content) =>
  typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content)

/** Files by their places. While `fault` holds an error code, every write fails with it. */
export class MemoryDisk {
  files = new Map()
  fault
  #writes = 0

  text(path) {
    return new TextDecoder().decode(this.files.get(path)?.bytes)
  }

  put(path, content) {
    if (this.fault) throw failure(this.fault)
    this.files.set(path, { bytes: bytesOf(content), stamp: String(++this.#writes) })
    return this.file(path)
  }

  file(path) {
    const readNow = () => {
      if (!this.files.has(path)) throw failure('ENOENT')
      return this.files.get(path).bytes
    }
    return {
      name: path.split('/').at(-1),
      path,
      stamp: () => this.files.get(path)?.stamp,
      read: async () => readNow(),
      readNow,
      write: async (content) => {
        if (!content[Symbol.asyncIterator]) return void this.put(path, content)
        let text = ''
        for await (const piece of content) text += piece
        this.put(path, text)
      },
      writeNow: (text) => void this.put(path, text),
      draft: async (bytes) => {
        const part = this.put(path.replace(/[^/]*$/, `.tickworld-${this.#writes}.part`), bytes)
        return {
          commitNow: () => part.renameNow(path.split('/').at(-1)),
          discardNow: () => part.removeNow(),
        }
      },
      appendNow: (lines) => void this.put(path, this.text(path).replace(/[^\n]$/, '$&\n') + lines),
      renameNow: (name) => {
        // A rename needs no room.
        if (this.fault && this.fault !== 'ENOSPC') throw failure(this.fault)
        const renamed = { bytes: readNow(), stamp: String(++this.#writes) }
        this.files.set(path.replace(/[^/]*$/, name), renamed)
        this.files.delete(path)
      },
      removeNow: () => void this.files.delete(path),
    }
  }

  folder(path) {
    const inside = () => [...this.files.keys()].filter((key) => key.startsWith(`${path}/`))
    return {
      name: path.split('/').at(-1),
      path,
      exists: () => inside().length > 0,
      make: async () => {},
      file: (name) => this.file(`${path}/${name}`),
      folder: (name) => this.folder(`${path}/${name}`),
      list: async () =>
        inside()
          .toSorted((a, b) => (a < b ? -1 : 1))
          .map((key) => this.file(key)),
    }
  }
}

/** Dialogs answer with `picks` and `saysYes`, and save under the suggested name in `saved/`. */
function memoryWindow(host, route) {
  const [guards, cleanUps] = [new Set(), new Set()]
  const watching = (set) => (listener) => (set.add(listener), () => set.delete(listener))
  const window = {
    route,
    notices: [],
    questions: [],
    picks: [],
    saysYes: true,
    send: (name, payload) => window.notices.push([name, payload]),
    pickFiles: async () => window.picks,
    pickFolder: async () => host.disk.folder('saved'),
    pickSaveFile: async ({ name }) => host.disk.file(`saved/${name}`),
    confirm: async ({ message }) => (window.questions.push(message), window.saysYes),
    setExtraSpace() {},
    setFullScreen() {},
    screenName: () => 'Test 1920 × 1080',
    askBeforeClosing: watching(guards),
    afterClosing: watching(cleanUps),
    async close() {
      for (const guard of guards) if (guard() && !(await window.confirm(guard()))) return
      host.opened.splice(host.opened.indexOf(window), 1)
      for (const cleanUp of cleanUps) await cleanUp()
    },
    /** Asks as a page would. */
    async call(name, payload) {
      const answer = await host.gateway(window, name, structuredClone(payload))
      if (!answer.ok) throw new Error(answer.message)
      return structuredClone(answer.value)
    },
  }
  return window
}

/** A Host with no disk and no windows. Another on the same disk is the app started again. */
export function memoryHost(disk = new MemoryDisk()) {
  const host = {
    disk,
    data: disk.folder('data'),
    opened: [],
    said: [],
    windows: () => host.opened,
    open(route) {
      host.opened.push(memoryWindow(host, route))
      return host.opened.at(-1)
    },
    workbookOf: async (sheets) =>
      new Uint8Array(await (await writeExcelFile(sheets).toBlob()).arrayBuffer()),
    blankPage: async () => '<script id="contents" type="application/json">{}</script>',
    warn: (text) => host.said.push(text),
    print: (line) => host.said.push(line),
    printError: (line) => host.said.push(line),
    fail: (line) => host.said.push(line),
  }
  host.gateway = createGateway(DESKTOP_SERVICES, host)
  return host
}
