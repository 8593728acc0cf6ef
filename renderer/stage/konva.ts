// Konva with only the shapes that the scenes draw.
import 'konva/lib/shapes/Circle'
import 'konva/lib/shapes/Ellipse'
import 'konva/lib/shapes/Image'
import 'konva/lib/shapes/Line'
import 'konva/lib/shapes/Path'
import 'konva/lib/shapes/Rect'
import 'konva/lib/shapes/Text'

export {
  Circle,
  Ellipse,
  Group,
  Image,
  Layer,
  Line,
  Path,
  Rect,
  Shape,
  Stage,
  Text,
} from 'react-konva/es/ReactKonvaCore'
