import { webPage } from '../../host/requests'
import { Store, useStore } from '../../ui/store'

/** How a value that is not plain JSON is stored. */
interface Codec<Value, Json> {
  toJson(value: Value): Json
  fromJson(json: Json): Value
}

/** A store whose value outlasts a reload of the web page. */
export function keptStore<Value, Json = Value>(
  name: string,
  initial: Value,
  codec?: Codec<Value, Json>,
): Store<Value> {
  const session = webPage()?.session
  const json = session?.restore(`trials/${name}`)
  const restored = json !== undefined && codec ? codec.fromJson(json as Json) : (json as Value)
  const store = new Store(restored ?? initial)
  session?.keep(`trials/${name}`, () => (codec ? codec.toJson(store.get()) : store.get()))
  return store
}

/** A store's value and its setter, as `useState` gives them. */
export function useKept<Value>(store: Store<Value>): [Value, (value: Value) => void] {
  return [useStore(store), (value) => store.set(value)]
}
