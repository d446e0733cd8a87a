import { app } from 'electron'

const en = {
  cannotStart: 'Backroom cannot start',
  guestsSeated: (count: number): string =>
    count === 1 ? 'A guest is still at your table.' : `${count} guests are still at your table.`,
  gameIsSaved: 'Closing Backroom closes the table. A game in play is saved, and can be resumed.',
  stay: 'Keep playing',
  close: 'Close the table',
  saveGame: 'Export the game',
  dataFolder: 'Show the data folder',
  menus: { edit: 'Edit', view: 'View' },
  roles: {
    hide: 'Hide',
    minimize: 'Minimise',
    close: 'Close',
    quit: 'Quit',
    undo: 'Undo',
    redo: 'Redo',
    cut: 'Cut',
    copy: 'Copy',
    paste: 'Paste',
    selectAll: 'Select all',
    zoomIn: 'Larger',
    zoomOut: 'Smaller',
    resetZoom: 'Normal size',
    togglefullscreen: 'Full screen',
    reload: 'Reload',
    toggleDevTools: 'Developer tools',
  },
}

type Words = typeof en
export type Role = keyof Words['roles']

const it: Words = {
  cannotStart: 'Impossibile avviare Backroom',
  guestsSeated: (count) =>
    count === 1
      ? 'C’è ancora un ospite al tuo tavolo.'
      : `Ci sono ancora ${count} ospiti al tuo tavolo.`,
  gameIsSaved:
    'Chiudendo Backroom chiudi il tavolo. La partita in corso è salvata e si può riprendere.',
  stay: 'Continua a giocare',
  close: 'Chiudi il tavolo',
  saveGame: 'Esporta la partita',
  dataFolder: 'Mostra la cartella dei dati',
  menus: { edit: 'Modifica', view: 'Vista' },
  roles: {
    hide: 'Nascondi',
    minimize: 'Riduci a icona',
    close: 'Chiudi',
    quit: 'Esci',
    undo: 'Annulla',
    redo: 'Ripeti',
    cut: 'Taglia',
    copy: 'Copia',
    paste: 'Incolla',
    selectAll: 'Seleziona tutto',
    zoomIn: 'Ingrandisci',
    zoomOut: 'Riduci',
    resetZoom: 'Dimensioni normali',
    togglefullscreen: 'Schermo intero',
    reload: 'Ricarica',
    toggleDevTools: 'Strumenti per sviluppatori',
  },
}

const WORDS: Record<string, Words> = { en, it }

/** In the system's language, as menus and dialogs are. It is known only once the app is ready. */
export function words(): Words {
  return WORDS[app.getLocale().slice(0, 2)] ?? en
}
