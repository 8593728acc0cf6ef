// A rule for oxlint: each layer imports its own files, and the layers and libraries that it lists.
import { dirname, relative, resolve } from 'node:path'
import { root } from './setup/run.mjs'

// prettier-ignore
const PURE = ['zod', 'papaparse', 'pure-rand', 'simple-statistics', 'file-type', 'fflate', 'js-base64', '@exodus', '@noble', '@stdlib']
const DOMAIN = ['domain', ...PURE]
const MODELS = ['models', ...DOMAIN]
const SERVICES = [
  'services',
  ...MODELS,
  'package.json',
  '@borgar',
  'numfmt',
  'write-excel-file',
  'yaml',
]
// prettier-ignore
const UI = ['ui', 'host', ...SERVICES, 'assets', 'react', 'react-dom', 'lucide-react', '@observablehq', 'copy-to-clipboard']
const STAGE = ['stage', ...UI, 'konva', 'react-konva', 'gifuct-js', 'apng-js']
const WORKBENCH = ['workbench', ...STAGE, 'gifenc']
const VIEWS = ['views', ...WORKBENCH]
const CORE = ['feature core', ...MODELS, '@lezer', 'fast-png', 'jpeg-js', 'gifuct-js']
const FEATURE_SERVICES = ['feature services', ...CORE, ...SERVICES]
const FEATURE_UI = ['feature ui', ...FEATURE_SERVICES, ...VIEWS, '@codemirror']
const PAGES = ['windows', ...FEATURE_UI, '@fontsource-variable']

/** @type {Readonly<Record<string, readonly string[]>>} */
const ALLOWED = {
  domain: DOMAIN,
  models: ['models', 'domain', 'zod'],
  services: SERVICES,
  host: ['host', 'services', 'domain'],
  ui: UI,
  stage: STAGE,
  workbench: WORKBENCH,
  views: VIEWS,
  windows: ['windows', ...VIEWS],
  'feature core': CORE,
  'feature services': FEATURE_SERVICES,
  'feature ui': FEATURE_UI,
  sandbox: ['sandbox', ...CORE, 'pyodide'],
  'main.tsx': PAGES,
  browser: ['browser', ...PAGES, 'idb-keyval', 'uuid'],
  // prettier-ignore
  electron: ['electron', ...FEATURE_SERVICES, 'assets', 'node', 'commander', 'stubborn-fs', 'tinyglobby', 'yauzl'],
}

const FEATURES = ['trials', 'study', 'programs']

/**
 * The layers inside a feature. The rest, such as `core/` and `assignments/`, is pure.
 * @type {readonly (readonly [RegExp, string])[]}
 */
const FEATURE_LAYERS = [
  [/\/(ui|highlighting)(\.ts)?(\/|$)/, 'feature ui'],
  [/\/(services|examples)(\/|$)/, 'feature services'],
  [/\/(sandbox|runtime)(\/|$)/, 'sandbox'],
]

/** @param {string} path From the project's root. */
function layerOf(path) {
  const [top = '', folder = ''] = path.split('/')
  if (top !== 'renderer') return top
  if (FEATURES.includes(folder))
    return FEATURE_LAYERS.find(([part]) => part.test(path))?.[1] ?? 'feature core'
  if (folder === 'simulations') return /\/view(s(\.ts)?$|\/)/.test(path) ? 'views' : 'models'
  return folder
}

/** Folders that stand side by side, and know nothing of each other. */
const SIBLINGS = Object.entries({
  simulation: /^renderer\/simulations\/(\w+)\//,
  window: /^renderer\/windows\/(\w+)\//,
  feature: new RegExp(`^renderer/(${FEATURES.join('|')})/`),
  language: /^renderer\/programs\/languages\/(\w+)\//,
})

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
  const to = source.startsWith('.') ? fromRoot(resolve(dirname(file), source)) : ''
  const [layer, wanted] = [layerOf(from), to ? layerOf(to) : (source.split(/[/:]/)[0] ?? '')]
  if (!ALLOWED[layer]?.includes(wanted))
    return `${layer} may not import ${wanted}. See scripts/lint-layers.mjs.`
  for (const [kind, pattern] of SIBLINGS) {
    const [own, other] = [from, to].map((path) => pattern.exec(path)?.[1])
    if (own && other && own !== other) return `No ${kind} may import another.`
  }
  return undefined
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
