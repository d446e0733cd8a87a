// Draws The Family's coastlines from Natural Earth's public-domain countries (by way of
// world-atlas). The output is checked in. To draw it again: npx tsx build/draw-family-map.ts
import { readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { geoAzimuthalEqualArea, geoGraticule, geoIdentity, geoPath } from 'd3-geo'
import type { GeoPermissibleObjects } from 'd3-geo'
import { feature, merge } from 'topojson-client'
import type { MultiPolygon, Polygon, Topology } from 'topojson-specification'
import type { Area } from '../engine/games/family/board'

type Point = [number, number]
type Country = Polygon<{ name: string }> | MultiPolygon<{ name: string }>

const WIDTH = 1000
const HEIGHT = 920
/** Detail finer than this is dropped: it is about a pixel on a laptop. */
const GRAIN = 1.7

const COUNTRIES: Record<Area, string> = {
  italy: 'Italy, San Marino, Vatican, Malta',
  britain: 'United Kingdom, Ireland, Isle of Man',
  west: 'France, Spain, Portugal, Andorra, Monaco, Belgium, Netherlands, Luxembourg',
  north: 'Norway, Sweden, Finland, Denmark, Åland',
  central:
    'Germany, Poland, Czechia, Slovakia, Austria, Hungary, Switzerland, Liechtenstein, Slovenia',
  east:
    'Russia, Estonia, Latvia, Lithuania, Belarus, Ukraine, Moldova, Romania, Bulgaria, Greece, ' +
    'Croatia, Bosnia and Herz., Serbia, Montenegro, Kosovo, Albania, Macedonia',
  africa: 'Morocco, Algeria, Tunisia, Libya, Egypt',
}
const BEYOND = 'Turkey, Cyprus, N. Cyprus'

const projection = geoAzimuthalEqualArea()
  .rotate([-11.5, -47.6])
  .scale(1570)
  .translate([WIDTH / 2, HEIGHT / 2])

function thinned(line: Point[]): Point[] {
  let last: Point = [Infinity, Infinity]
  return line.filter(([x, y], index) => {
    if (index < line.length - 1 && Math.hypot(x - last[0], y - last[1]) < GRAIN) return false
    last = [x, y]
    return true
  })
}

/** Thins each shared arc once, so that neighbours still meet exactly. */
function flattened(world: Topology): Topology {
  const arcs = world.arcs.map((_, arc) => {
    const { geometry } = feature(world, { type: 'LineString', arcs: [arc] })
    return thinned(geometry.coordinates.map((point) => projection(point as Point) ?? [0, 0]))
  })
  return { type: 'Topology', objects: world.objects, arcs }
}

/** Whole-number steps compress to a third of what coordinates do. */
function outline(shape: GeoPermissibleObjects, close: string): string {
  const lines: Point[][] = []
  const add = (x: number, y: number): unknown => lines.at(-1)?.push([Math.round(x), Math.round(y)])
  const frame = geoIdentity().clipExtent([
    [-20, -20],
    [WIDTH + 20, HEIGHT + 20],
  ])
  geoPath(frame, {
    moveTo: (x, y) => lines.push([]) && add(x, y),
    lineTo: add,
    beginPath() {},
    closePath() {},
    arc() {},
  })(shape)
  const draw = ([first = [0, 0], ...rest]: Point[]): string => {
    const steps = rest.flatMap(([x, y], index) => {
      const [fromX, fromY] = rest[index - 1] ?? first
      return [x - fromX, y - fromY]
    })
    return `M${first.join(' ')}l${steps.join(' ')}${close}`.replaceAll(' -', '-')
  }
  const isSpeck = (line: Point[]): boolean => line.length < 6
  return lines
    .filter((line) => !isSpeck(line))
    .map(draw)
    .join('')
}

const source = createRequire(import.meta.url).resolve('world-atlas/countries-50m.json')
const world = flattened(JSON.parse(readFileSync(source, 'utf8')) as Topology)
const { geometries } = world.objects.countries as { geometries: Country[] }

function land(names: string): string {
  const countries = names.split(', ').map((name) => {
    const country = geometries.find(({ properties }) => properties?.name === name)
    if (!country) throw new Error(`The atlas has no ${name}`)
    return country
  })
  return outline(merge(world, countries), 'z')
}

const grid = geoGraticule()
  .extent([
    [-30, 25],
    [60, 70],
  ])
  .step([10, 5])()
grid.coordinates = grid.coordinates.map((line) =>
  line.map((point) => projection(point as Point) ?? [0, 0]),
)

const coasts = {
  width: WIDTH,
  height: HEIGHT,
  areas: Object.fromEntries(Object.entries(COUNTRIES).map(([area, names]) => [area, land(names)])),
  beyond: land(BEYOND),
  graticule: outline(grid, ''),
}
writeFileSync(
  new URL('../renderer/games/family/map/coasts.json', import.meta.url),
  `${JSON.stringify(coasts, null, 2)}\n`,
)
