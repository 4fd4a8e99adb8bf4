import { rememberClient } from './install.ts';
import { offerSource } from './source.ts';

rememberClient();
offerSource();
