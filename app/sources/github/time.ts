/** A time as GitHub writes it: whole UTC seconds, which compare as text. */
export const wholeSeconds = (time: number | string): string =>
  `${new Date(time).toISOString().slice(0, 19)}Z`;
