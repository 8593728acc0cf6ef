// The editor takes over any stored draft of its program, and cannot know that another tab has it open.
import type { Folder, StoredFile } from '../../renderer/services/host'
import { unlessRefused } from '../storage'

/** The session's key for the draft that this tab wrote last. */
const LAST_WRITTEN = 'tickworld/draft'

/** Once another tab has changed the file, this tab leaves it alone and goes on in a new one. */
function ownCopyOf(folder: Folder, first: StoredFile): StoredFile {
  let [file, seen] = [first, first.stamp()]
  return {
    ...first,
    writeNow(text) {
      if (file.stamp() !== seen)
        file = folder.file(
          first.name.replace(/-.*/, `-${crypto.getRandomValues(new Uint32Array(1)).join()}.json`),
        )
      file.writeNow(text)
      seen = file.stamp()
      unlessRefused(() => sessionStorage.setItem(LAST_WRITTEN, file.name))
    },
    removeNow() {
      if (file.stamp() !== seen) return
      file.removeNow()
      seen = undefined
    },
  }
}

/** The app's data, in which no tab replaces another's draft, and a reload brings back the tab's own. */
export function withTabDrafts(data: Folder): Folder {
  const folder = data.folder('drafts')
  const drafts: Folder = {
    ...folder,
    file: (name) => ownCopyOf(folder, folder.file(name)),
    async list() {
      const last = unlessRefused(() => sessionStorage.getItem(LAST_WRITTEN))
      return (await folder.list())
        .toSorted((one, other) => Number(other.name === last) - Number(one.name === last))
        .map((file) => ownCopyOf(folder, file))
    },
  }
  return { ...data, folder: (name) => (name === 'drafts' ? drafts : data.folder(name)) }
}
