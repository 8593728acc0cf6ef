import { app, session } from 'electron'

const PERMISSIONS = new Set(['pointerLock', 'fullscreen'])

/** Pages cannot navigate, open windows, gain permissions or reach a network. */
export function restrictPages(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
  const { defaultSession } = session
  defaultSession.setPermissionCheckHandler((_contents, permission) => PERMISSIONS.has(permission))
  defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(PERMISSIONS.has(permission)),
  )
  defaultSession.on('will-download', (event) => event.preventDefault())
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setSpellCheckerEnabled(false)
}
