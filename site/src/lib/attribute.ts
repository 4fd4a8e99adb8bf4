/**
 * Text for an attribute's value. Astro 5 writes a string unescaped if it parses as an http(s) URL and
 * holds `&`, so a title such as `https://a.example/?&"><b>` would become markup. It escapes any other value.
 */
export const attribute = (text: string): string => ({ toString: () => text }) as unknown as string;
