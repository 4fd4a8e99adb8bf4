// Remembers which client's install command the visitor chose.
const KEY = 'skill-market:client';

const tabs = [...document.querySelectorAll<HTMLInputElement>('#install input')];

// A browser that refuses storage only forgets the choice.
try {
  const storage = localStorage;
  const chosen = tabs.find(({ value }) => value === storage.getItem(KEY));
  if (chosen) chosen.checked = true;
  for (const tab of tabs) tab.addEventListener('change', () => storage.setItem(KEY, tab.value));
} catch {}

export {};
