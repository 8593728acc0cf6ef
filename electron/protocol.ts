import { join, sep } from 'node:path'
import { app, protocol, type Protocol } from 'electron'

export const SCHEME = 'tickworld'
export const APP_URL = `${SCHEME}://app/`

/** Chromium's code for it. */
const NOT_FOUND = -6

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

/**
 * Serves one folder of the build to URLs with this prefix, under a content security policy.
 * `fileFor` can name a file outside it.
 */
export function serveFolder(
  server: Protocol,
  prefix: string,
  name: string,
  policyFor: (path: string) => string,
  fileFor?: (pathname: string) => string | undefined,
): void {
  const folder = join(app.getAppPath(), 'out', name)
  // Its successor, `handle`, loads Node's fetch classes and sends every byte through this process,
  // which adds a tenth to the start.
  server.registerFileProtocol(SCHEME, ({ url }, answer) => {
    const { pathname } = new URL(url)
    const outside = fileFor?.(pathname)
    const path = outside ?? join(folder, pathname)
    const isOurs =
      url.startsWith(prefix) && (outside !== undefined || path.startsWith(folder + sep))
    const headers = { 'content-security-policy': policyFor(path) }
    answer(isOurs ? { path, headers } : { error: NOT_FOUND })
  })
}

export function servePages(): void {
  serveFolder(protocol, APP_URL, 'renderer', () => POLICY)
}
