// Runs before the list is parsed, so that it is never shown as the answer to a query. Keep it small.
import { startForm } from './form.ts';
import { fetchLatestPage } from './latest-page.ts';
import { enter, results } from './state.ts';

startForm();

// By now every module has run or failed.
document.addEventListener('DOMContentLoaded', () => {
  const isAnswered = 'answered' in results.dataset;
  if (!isAnswered) {
    results.dataset.unanswered = '';
    enter(results.dataset.state === 'loading' ? 'failed' : 'listed');
  }
  const isStyled = getComputedStyle(results).getPropertyValue('--page') !== '';
  // A cached page may name files that a later deploy has removed.
  if (!isAnswered || !isStyled) fetchLatestPage().catch(() => {});
});
