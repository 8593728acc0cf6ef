/** Switches that Electron reads for itself. */
const ELECTRON_SWITCH =
  /^(--(user-data-dir=|no-sandbox|inspect|remote-debugging-|force-|enable-|disable-|ozone-|lang=|js-flags=|log-level=|gtk-version=|password-store=|use-)|-psn_)/

/** All but Electron's switches, and the `--` that may end those. */
export function withoutSwitches(args: readonly string[]): string[] {
  const own = args.filter((arg) => !ELECTRON_SWITCH.test(arg))
  return own[0] === '--' ? own.slice(1) : own
}

/**
 * The same command line, with ours behind a `--`. Before one, Electron on Windows takes
 * `horse1=C:\a.gif` for a URL, and exits without a word if a value follows it.
 */
export function forElectron(args: readonly string[]): string[] {
  return [...args.filter((arg) => ELECTRON_SWITCH.test(arg)), '--', ...withoutSwitches(args)]
}

/** For a run without a display. Chromium's warnings, such as of a missing D-Bus, are turned off. */
export const HEADLESS =
  process.platform === 'linux'
    ? ['--ozone-platform=headless', '--disable-gpu', '--enable-logging=stderr', '--log-level=3']
    : []
