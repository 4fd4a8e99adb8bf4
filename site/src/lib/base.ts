const BASE = encodeURI(import.meta.env.BASE_URL).replace(/\/?$/, '/');

/** The address of one of the site's own files or folders, under its sub-path. */
export const local = (path = ''): string => BASE + encodeURIComponent(path).replaceAll('%2F', '/');
