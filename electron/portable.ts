/**
 * Where relative names start, if this is the portable exe: the folder that holds it. It runs the app
 * in a temporary folder, which it then deletes, and does not pass on where the user stood.
 */
export function portableFolder(env: NodeJS.ProcessEnv): string | undefined {
  // Another portable program hands these down to whatever it starts.
  const isOurs = env.PORTABLE_EXECUTABLE_APP_FILENAME?.toLowerCase() === 'tickworld'
  return isOurs ? env.PORTABLE_EXECUTABLE_DIR : undefined
}
