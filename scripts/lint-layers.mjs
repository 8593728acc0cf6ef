// A rule for oxlint: each layer imports its own files, and those layers and libraries that it lists.
import { dirname, relative, resolve } from 'node:path'
import { root } from './setup/run.mjs'

const PURE = ['zod', 'immer', 'papaparse', 'pure-rand', 'simple-statistics', 'file-type', '@exodus']
const REACT = ['react', 'react-dom', 'lucide-react', 'assets']
const BELOW_PAGES = ['host', 'services', 'rules', 'domain']

/** @type {Readonly<Record<string, readonly string[]>>} */
const ALLOWED = {
  domain: [...PURE, '@stdlib', '@noble'],
  rules: ['domain'],
  // prettier-ignore
  services: ['rules', 'domain', 'zod', 'package.json', '@exodus', 'fflate', 'js-base64', '@noble', '@borgar', 'numfmt', 'write-excel-file'],
  sandbox: ['domain', 'pyodide'],
  host: ['services', 'domain'],
  ui: [...BELOW_PAGES, ...REACT, '@observablehq'],
  stage: [
    'ui',
    ...BELOW_PAGES,
    ...REACT,
    'konva',
    'react-konva',
    'gifenc',
    'gifuct-js',
    'apng-js',
    '@observablehq',
  ],
  views: ['stage', 'ui', ...BELOW_PAGES, ...REACT],
  // prettier-ignore
  windows: ['views', 'stage', 'ui', ...BELOW_PAGES, ...REACT, 'konva', 'zod', 'copy-to-clipboard', 'js-base64', '@codemirror', '@lezer', '@observablehq', '@fontsource-variable'],
  // prettier-ignore
  browser: ['windows', 'stage', 'ui', ...BELOW_PAGES, ...REACT, '@fontsource-variable', 'idb-keyval', 'uuid', 'js-base64', 'package.json'],
  // prettier-ignore
  electron: ['services', 'rules', 'domain', 'node', 'commander', 'stubborn-fs', 'tinyglobby', 'yauzl', 'assets', 'package.json', 'write-excel-file'],
}

/**
 * The layers of renderer/programs. The rest of that folder is pure.
 * @type {readonly (readonly [RegExp, string])[]}
 */
const PROGRAM_LAYERS = [
  [/\/(ui|highlighting)\b/, 'windows'],
  [/\/(services|examples)\b/, 'services'],
  [/\/(sandbox|runtime)\//, 'sandbox'],
]

/** @param {string} path From the project's root. */
function layerOf(path) {
  const [top = '', folder = ''] = path.split('/')
  if (top !== 'renderer') return top
  if (folder === 'programs')
    return PROGRAM_LAYERS.find(([part]) => part.test(path))?.[1] ?? 'domain'
  if (folder === 'simulations') return /\/view(s(\.ts)?$|\/)/.test(path) ? 'views' : 'rules'
  return folder === 'main.tsx' ? 'windows' : folder
}

/** @param {string} path */
const simulationOf = (path) => /^renderer\/simulations\/(\w+)\//.exec(path)?.[1]
/** @param {string} path */
const windowOf = (path) => /^renderer\/windows\/(\w+)\//.exec(path)?.[1]
/** @param {string} path */
const fromRoot = (path) => relative(root, path).replaceAll('\\', '/')

/**
 * Why this file may not import that, if it may not.
 * @param {string} file
 * @param {string} source
 * @returns {string | undefined}
 */
export function faultOf(file, source) {
  const from = fromRoot(file)
  const to = source.startsWith('.') ? fromRoot(resolve(dirname(file), source)) : undefined
  const [layer, wanted] = [layerOf(from), to ? layerOf(to) : (source.split(/[/:]/)[0] ?? '')]
  if (wanted !== layer && !ALLOWED[layer]?.includes(wanted))
    return `${layer} may not import ${wanted}. See scripts/lint-layers.mjs.`
  const crosses = [simulationOf, windowOf].some(
    (nameOf) => to && nameOf(from) && nameOf(to) && nameOf(from) !== nameOf(to),
  )
  return crosses ? 'No simulation or window imports another.' : undefined
}

/** @typedef {{ source?: { value?: unknown } | null }} Import */

const imports = {
  /** @param {{ filename: string, report(problem: { node: object, message: string }): void }} context */
  create(context) {
    /** @param {Import} node */
    function check(node) {
      const source = node.source?.value
      const message = typeof source === 'string' && faultOf(context.filename, source)
      if (message) context.report({ node, message })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    }
  },
}

export default { meta: { name: 'layers' }, rules: { imports } }
