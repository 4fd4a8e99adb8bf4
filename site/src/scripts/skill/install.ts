const KEY = 'skill-market:client';

/** Opens the install tab that the visitor last chose. */
export function rememberClient(): void {
  const tabs = [...document.querySelectorAll<HTMLInputElement>('#install input')];
  try {
    const last = localStorage.getItem(KEY);
    for (const tab of tabs) {
      if (tab.value === last) tab.checked = true;
      tab.addEventListener('change', () => localStorage.setItem(KEY, tab.value));
    }
  } catch {
    // A browser that refuses storage only forgets the choice.
  }
}
