// `npm run schemas`: writes every generated file or, with --check, says which are out of date.
import './compile-words.ts';
import './compile-schemas.ts';
