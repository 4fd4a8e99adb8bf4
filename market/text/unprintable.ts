// The Action's gate loads this before anything is installed, so it may import no library.

/** Control characters but for line feed and tab, and those that break a line or reorder it. */
export const UNPRINTABLE = /[^\P{Cc}\n\t]|[\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
