// Stands in for macOS, which names a double-clicked file by an event, before the app is ready.
const { app, BrowserWindow } = require('electron')

process.argv.splice(process.argv.indexOf('-r'), 2)

app.once('will-finish-launching', () =>
  app.emit('open-file', { preventDefault() {} }, process.env.DOUBLE_CLICKED),
)
app.once('ready', () => setImmediate(() => app.emit('activate')))
app.once('web-contents-created', (_event, contents) =>
  contents.once('did-finish-load', () => {
    console.log(JSON.stringify(BrowserWindow.getAllWindows().map((window) => window.getTitle())))
    app.quit()
  }),
)
