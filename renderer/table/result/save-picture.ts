import { download } from '../../ui/download'

/** In pixels, whatever the screen that it is saved from. */
const LEAST_WIDTH = 1400

/** Downloads an element as it looks now, less whatever is marked `data-screen-only`. */
export async function savePicture(element: HTMLElement, fileName: string): Promise<void> {
  const { domToBlob } = await import('modern-screenshot')
  const picture = await domToBlob(element, {
    scale: Math.max(2, LEAST_WIDTH / element.offsetWidth),
    filter: (node) => !(node instanceof Element && node.hasAttribute('data-screen-only')),
  })
  download(picture, fileName)
}
