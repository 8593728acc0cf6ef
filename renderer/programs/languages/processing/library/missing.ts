// Names that Processing has and Tickworld lacks. A sketch that uses one is told that the limit is
// ours. Any other unknown name is the student's mistake.
import { FEATURES } from '../messages'

const wordsOf = (text: string): Set<string> => new Set(text.trim().split(/\s+/))

const THREE_D = `box sphere sphereDetail rotateX rotateY rotateZ camera beginCamera endCamera printCamera ortho
  perspective frustum printProjection lights noLights ambientLight directionalLight pointLight spotLight
  lightFalloff lightSpecular ambient specular emissive shininess normal modelX modelY modelZ screenZ texture
  noTexture textureMode textureWrap shader loadShader resetShader beginPGL endPGL NORMAL IMAGE CLAMP REPEAT BOX SPHERE`

export const MISSING_DRAWING = `${THREE_D} shape shapeMode loadShape createShape blend blendMode blendColor mask hint
  applyMatrix printMatrix getMatrix setMatrix screenX screenY style edge flush textWidth
  REPLACE ADD SUBTRACT LIGHTEST DARKEST DIFFERENCE EXCLUSION MULTIPLY SCREEN OVERLAY HARD_LIGHT SOFT_LIGHT DODGE BURN
  GROUP PATH GEOMETRY ELLIPSE RECT ARC LINE_STRIP LINE_LOOP SHAPE MODEL`

export const MISSING_IN_SKETCH = `${MISSING_DRAWING} g args frame mouseEvent keyEvent pixelDensity platform finished
  loadTable saveTable loadXML parseXML saveXML loadJSONObject loadJSONArray parseJSONObject parseJSONArray
  saveJSONObject saveJSONArray saveBytes saveStream createReader createWriter createInput createOutput
  selectInput selectOutput selectFolder sketchPath dataPath savePath sketchFile dataFile listFiles listPaths
  beginRecord endRecord beginRaw endRaw thread method launch exec registerMethod unregisterMethod runSketch
  getSurface getGraphics dispose pause resume die choice urlEncode urlDecode arraycopy orientation lerpColor
  windowResize windowResizable windowMove windowRatio windowX windowY rwidth rheight rmouseX rmouseY setSize
  X Y Z WHITESPACE PORTRAIT LANDSCAPE SPAN DXF WINDOWS MACOS MACOSX LINUX javaVersion javaVersionName
  sketchWidth sketchHeight exitCalled exitActual insertFrame createPath shell debug firstMouse
  DISABLE_KEY_REPEAT ENABLE_KEY_REPEAT ENABLE_STROKE_PURE DISABLE_STROKE_PURE ENABLE_DEPTH_TEST DISABLE_DEPTH_TEST
  ENABLE_DEPTH_SORT DISABLE_DEPTH_MASK DISABLE_OPTIMIZED_STROKE DISABLE_OPENGL_ERRORS DISABLE_TEXTURE_MIPMAPS`

export const MISSING_CLASSES = wordsOf(`
  PShape PShader PMatrix PMatrix2D PMatrix3D PStyle PConstants PGL PGraphicsOpenGL Table TableRow XML JSONObject
  JSONArray IntDict FloatDict StringDict LongList DoubleList LongDict DoubleDict Event KeyEvent MouseEvent
  File BufferedReader PrintWriter InputStream OutputStream IOException Exception RuntimeException Error Throwable
  Thread Runnable Runtime Class CharSequence StringBuffer Cloneable StrictMath Void Process`)

export function describeMissing(name: string): string {
  return wordsOf(THREE_D).has(name) ? FEATURES.renderer(name) : FEATURES.construct(name)
}
