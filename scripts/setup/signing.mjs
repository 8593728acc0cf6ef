/** The variable for each of electron-builder's `azureSignOptions`. */
const AZURE = {
  endpoint: 'AZURE_SIGNING_ENDPOINT',
  codeSigningAccountName: 'AZURE_SIGNING_ACCOUNT',
  certificateProfileName: 'AZURE_SIGNING_PROFILE',
  publisherName: 'AZURE_SIGNING_PUBLISHER',
}

/** @param {NodeJS.ProcessEnv} env */
function windowsOptions(env) {
  const missing = Object.values(AZURE).filter((name) => !env[name])
  if (missing.length === 0)
    return Object.entries(AZURE).map(([key, name]) => `-c.win.azureSignOptions.${key}=${env[name]}`)
  if (missing.length < Object.keys(AZURE).length)
    throw new Error(`To sign with Azure, also set ${missing.join(', ')}.`)
  const name = env.WINDOWS_CERTIFICATE_NAME
  return name ? [`-c.win.signtoolOptions.certificateSubjectName=${name}`] : []
}

/**
 * electron-builder's options for the way of signing that these variables name.
 * See docs/development/packaging.md.
 * @param {NodeJS.ProcessEnv} env
 * @param {string} platform
 * @returns {string[]}
 */
export function signingOptions(env, platform) {
  if (platform === 'win32') return windowsOptions(env)
  // Without a certificate, macOS still wants an ad hoc signature, or it calls the app damaged.
  const isAdHoc = platform === 'darwin' && !env.CSC_LINK && !env.CSC_NAME
  return isAdHoc ? ['-c.mac.identity=-', '-c.mac.notarize=false'] : []
}
