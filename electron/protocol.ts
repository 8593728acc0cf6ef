import { join, sep } from 'node:path'
import { app, protocol } from 'electron'

export const SCHEME = 'tickworld'
export const APP_URL = `${SCHEME}://app/`

/** Chromium's code for it. */
export const NOT_FOUND = -6

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // The plots set styles inline.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** Must be called before the app is ready. ImageDecoder needs a secure origin. */
export function declareScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true }
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }])
}

/** Serves the built pages, and nothing outside their folder. */
export function servePages(): void {
  const folder = join(app.getAppPath(), 'out', 'renderer')
  // Its successor, `handle`, loads Node's fetch classes and sends every byte through this process,
  // which adds a tenth to the start.
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => {
    const path = join(folder, new URL(url).pathname)
    const isOurs = url.startsWith(APP_URL) && path.startsWith(folder + sep)
    answer(isOurs ? { path, headers: { 'content-security-policy': POLICY } } : { error: NOT_FOUND })
  })
}
