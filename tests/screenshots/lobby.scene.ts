import { test } from '../e2e/support/fixtures'
import { tourHome, tourTable } from '../e2e/support/tour'
import { draw } from './draw'

const LONG_PAGES = ['home-saves', 'lobby-seat']

const visit = (page, screen) => draw(page, screen, { fullPage: LONG_PAGES.includes(screen) })

test('the home screen', ({ room }) => tourHome(room, visit))

test('from the door to the table', ({ room }) =>
  tourTable(room, visit, ['Anna', 'Bruno', 'Carla', 'Dino']))
