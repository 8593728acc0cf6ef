import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge } from '../renderer/services'

const bridge: Bridge = {
  request: (name, payload) => ipcRenderer.invoke('request', name, payload),
  // Only a file that the user dropped has a path, so a page cannot make one up.
  openSubmissions: (files) =>
    ipcRenderer.invoke(
      'submissions',
      Array.from(files, (file) => webUtils.getPathForFile(file)),
    ),
  onNotice(listener) {
    ipcRenderer.on('notice', (_event, name: string, payload: unknown) => listener(name, payload))
    ipcRenderer.send('listening')
  },
}

contextBridge.exposeInMainWorld('tickworld', bridge)
