import { browsersLacking, mdn } from '../../../build/browser-floor/support'

/** As `Array.toSorted`: each built-in that one of the oldest supported browsers lacks. */
export function builtinsAboveFloor() {
  const membersOf = (owner: string, features: object) =>
    Object.entries(features)
      .filter(([name, feature]) => /^[a-z]\w*$/.test(name) && browsersLacking(feature).length > 0)
      .map(([name]) => [owner, name.replace(/_static$/, '')])
  const { Element, AbortSignal, URL } = mdn.api
  return Object.entries({ ...mdn.javascript.builtins, Element, AbortSignal, URL }).flatMap(
    ([owner, features]) => membersOf(owner, features),
  )
}

/** Runs in the page. The lint reads only our own code, so this is what tries the libraries. */
export function removeBuiltins(builtins: string[][]) {
  for (const [owner, name] of builtins) {
    for (const holder of [window[owner], window[owner]?.prototype])
      if (holder) Reflect.deleteProperty(holder, name)
  }
}
