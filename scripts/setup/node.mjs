/**
 * What to tell the user, if this Node.js cannot `require` a module, as Electron's installer does.
 * @param {string} version
 * @returns {string | undefined}
 */
export function nodeFault(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number)
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return undefined
  return `Tickworld needs Node.js 22.12 or later, or a Node.js 20 from 20.19 on. This is ${version}.`
}
