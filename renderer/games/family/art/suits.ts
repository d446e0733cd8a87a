import type { Suit } from '#engine/games/family/cards'

/** Each suit has an outline of its own on a 24-unit square, so that none is told by colour alone. */
export const SUIT_ART: Record<Suit, { mark: string; ink: string; wash: string }> = {
  gambling: {
    mark: 'M6 2h12a4 4 0 0 1 4 4v12a4 4 0 0 1-4 4H6a4 4 0 0 1-4-4V6a4 4 0 0 1 4-4zM7 4.8a2.2 2.2 0 1 0 .01 0zM12 9.8a2.2 2.2 0 1 0 .01 0zM17 14.8a2.2 2.2 0 1 0 .01 0z',
    ink: '#6a3f96',
    wash: '#ddcdee',
  },
  heists: {
    mark: 'M6 3h4L7 8.5H.5zM14 3h4l5.5 5.5H17zM12 3l3.2 5.5H8.8zM.5 10H7l3.6 11zM8.7 10h6.6L12 23zM17 10h6.5L13.4 21z',
    ink: '#1c6638',
    wash: '#c5e0c0',
  },
  extortion: {
    mark: 'M10 5.5a9 9 0 1 0 .01 0zM4 14a6 6 0 0 1 5-5.5v2A4 4 0 0 0 6 14zM14.5 5.8l2-2 3.5 3.5-2 2zM21 0l.8 2.2L24 3l-2.2.8L21 6l-.8-2.2L18 3l2.2-.8z',
    ink: '#1d5290',
    wash: '#c2d8ee',
  },
  vice: {
    mark: 'M1 2h22l-9.7 11.5V20H18v2.5H6V20h4.7v-6.5zM14 4.5a1.9 1.9 0 1 0 .01 0z',
    ink: '#a5222b',
    wash: '#f2c6bd',
  },
  official: {
    mark: 'M12 1l11 6v2H1V7zM3 10.5h3.5V19H3zM10.25 10.5h3.5V19h-3.5zM17.5 10.5H21V19h-3.5zM1 20.3h22V23H1z',
    ink: '#755400',
    wash: '#f5d96b',
  },
}
