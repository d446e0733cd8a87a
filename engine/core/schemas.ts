import * as z from 'zod'

export const MOST_SEATS = 8

export const seatSchema = z
  .int()
  .min(0)
  .max(MOST_SEATS - 1)
export const countSchema = z.int().min(0)
export const seedSchema = z.string().regex(/^[0-9a-f]{64}$/)

/** A list with an entry for each seat, or for some of them. */
export function perSeat<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).max(MOST_SEATS)
}

export const resultSchema = z.object({ scores: perSeat(z.int()), places: perSeat(countSchema) })

/** The fields that every game's view has, beside its prompt. */
export const baseViewShape = {
  seat: seatSchema.nullable(),
  awaited: perSeat(seatSchema),
  result: resultSchema.nullable(),
}

export const baseOptionsShape = { lesson: z.boolean().default(false) }
