import { setTimeout as sleep } from 'node:timers/promises';
import type { Step } from '../../../market/folder/pack-format/index.ts';
import { locate, type Session } from './session.ts';

export interface Materials {
  /** The address of the tool's entry file. */
  entry: string;
  asset(id: string): { name: string; mimeType: string; buffer: Buffer };
}

type Steps = { [Each in Step as Each['act']]: Each };
type Acts = {
  [Act in keyof Steps]: (step: Steps[Act], session: Session, materials: Materials) => Promise<unknown>;
};

const textOf = (value: Steps['fill']['value'], materials: Materials): string =>
  typeof value === 'string' ? value : materials.asset(value.asset).buffer.toString();

const ACTS: Acts = {
  open: (_, { page }, { entry }) => page.goto(entry),
  click: async ({ target }, session) => (await locate(session, target)).click(),
  async fill({ target, value }, session, materials) {
    await (await locate(session, target)).fill(textOf(value, materials));
    // A field reports its change only when it is left.
    await session.page.evaluate('document.activeElement?.blur()');
  },
  select: async ({ target, value }, session, materials) =>
    (await locate(session, target)).selectOption({ value: textOf(value, materials) }),
  upload: async ({ target, asset }, session, materials) =>
    (await locate(session, target)).setInputFiles(materials.asset(asset)),
  wait: ({ ms }) => sleep(ms),
};

export const perform = <Act extends keyof Steps>(
  step: Steps[Act] & { act: Act },
  session: Session,
  materials: Materials,
): Promise<unknown> => ACTS[step.act](step, session, materials);
