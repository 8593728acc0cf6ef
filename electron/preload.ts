import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge } from '../renderer/services'

const bridge: Bridge = {
  request: (name, payload) => ipcRenderer.invoke('request', name, payload),
  onNotice(listener) {
    ipcRenderer.on('notice', (_event, name: string, payload: unknown) => listener(name, payload))
    ipcRenderer.send('listening')
  },
}

contextBridge.exposeInMainWorld('tickworld', bridge)
