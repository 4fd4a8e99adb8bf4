// Limits, as the messages of every language quote them.
import {
  MAX_ARCHIVE_BYTES,
  MAX_DOCUMENT_BYTES,
  MAX_FRONT_MATTER_LENGTH,
  MAX_PACKAGE_BYTES,
} from '../../contract/package.ts';

export const PACKAGE_MIB = MAX_PACKAGE_BYTES / 2 ** 20;
export const ARCHIVE_MIB = MAX_ARCHIVE_BYTES / 2 ** 20;
export const DOCUMENT_KIB = MAX_DOCUMENT_BYTES / 2 ** 10;
export const FRONT_KIB = MAX_FRONT_MATTER_LENGTH / 2 ** 10;

export const figure = (value: number): string => String(value).replace(/\B(?=\d{3}$)/, ',');
