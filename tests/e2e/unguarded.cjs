// For controls: Electron with none of the app's guards. It opens the window that a test describes.
const { app, BrowserWindow } = require('electron')

// Chromium would download a spelling dictionary. Only the test's own server may be reached.
app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1')
app.commandLine.appendSwitch('no-proxy-server')

const { url, webPreferences } = JSON.parse(process.env.UNGUARDED_WINDOW)
void app.whenReady().then(() => new BrowserWindow({ webPreferences }).loadURL(url))
