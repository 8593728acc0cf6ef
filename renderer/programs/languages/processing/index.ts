// The translator itself is loaded only by the worker, in `runtime/`.
import type { Language } from '../../core/language'
import { HELP } from './help'
import { namesDefinedIn, startsSketch, tabsOf } from './sketch-files'

export const processing: Language = {
  id: 'processing',
  name: 'Processing',
  extensions: ['pde', 'java'],
  ignoredFolders: ['applet', 'web-export'],
  lineComment: '//',
  blankProgram: 'void setup() {\n  size(400, 400);\n}\n\nvoid draw() {\n  background(255);\n}\n',
  hasSetupFrame: true,
  explain: (message) => HELP.find(([pattern]) => pattern.test(message))?.[1],
  importsOf: () => [],
  loadsWith: (path, { main, paths, codeOf }) => (path === main ? tabsOf(main, paths, codeOf) : []),
  providesLibrary: () => false,
  canBeMain: (fileName, code) =>
    startsSketch(code) || (/\.pde$/i.test(fileName) && namesDefinedIn(code).length === 0),
  recognises: startsSketch,
  namesDefinedIn,
}
