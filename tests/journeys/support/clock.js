// Playwright's clock, made fit for WebAssembly.

/**
 * Installs the clock. It numbers its timers from 10¹², and web-sys keeps only the low 32 bits of such a number, so the
 * high ones are put back when a timer is cancelled. Real browsers count from 1.
 */
export async function installClock(page) {
  await page.clock.install();
  await page.addInitScript(() => {
    const probe = setTimeout(() => {});
    const lost = probe - (probe | 0);
    for (const name of ["cancelAnimationFrame", "clearInterval", "clearTimeout"]) {
      const cancel = window[name];
      window[name] = (id) => cancel(id && lost + (id | 0));
    }
  });
}
