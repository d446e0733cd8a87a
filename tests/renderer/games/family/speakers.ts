import en from '../../../../renderer/games/family/locales/en.json'
import it from '../../../../renderer/games/family/locales/it.json'
import { wordingOf } from '../../table/speaker'

const NAMES = ['Ada', 'Bea', 'Cy', 'Dov', 'Eli']

/** Each throws on a key that it lacks. */
export const { say: english } = await wordingOf(en, NAMES)
export const { say: italian } = await wordingOf(it, NAMES, 'it')
