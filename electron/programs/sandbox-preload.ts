// Electron can give a page a MessagePort only through a preload script. This exposes nothing else.
import { ipcRenderer } from 'electron'

ipcRenderer.once('port', ({ ports }) => window.postMessage('port', '*', ports))
