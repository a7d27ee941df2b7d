// Decides whose data is whose when sites share an origin. boot.js loads this only when there is a doubt.
//
// One site uses the plain names, under which the first release stored everything. The others add
// "@" and their path to each name. docs/formats.md gives the rules.

const TIMEOUT_MS = 5000;

/**
 * What boot.js knows.
 * @typedef {object} Site
 * @property {string} path This site's path.
 * @property {(url: string) => string} pathOf The path of the site at an address.
 * @property {string} CHOICE With a site's path, the key of its choice of names.
 * @property {string} PLAIN The choice of the plain names.
 * @property {string} OWN The choice of names with the path.
 * @property {string} TOKEN The plain name of the host's token.
 */

/**
 * Whether a site has been removed, or now redirects to this one. In doubt, it is still there.
 * @param {string} other
 * @param {Site} site
 */
async function hasGone(other, { path, pathOf }) {
  try {
    const address = `${location.origin}${other}xml/restaurant.xml`;
    const response = await fetch(address, { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
    return [404, 410].includes(response.status) || pathOf(new URL("..", response.url).href) === path;
  } catch {
    return false;
  }
}

/**
 * The sites that this browser has kept for use offline, which the first release did too.
 * @param {Site} site
 */
async function cachedSites({ pathOf }) {
  const names = (await self.caches?.keys().catch(() => [])) ?? [];
  return names.filter((name) => name.startsWith("hoa-hari ")).map((name) => pathOf(name.split(" ")[1]));
}

/**
 * On a site's first visit, records its choice of names, and takes over a token that can only be its own.
 * @param {Site} site
 * @returns {Promise<string>} The choice.
 */
export async function settle(site) {
  const { path, CHOICE, PLAIN, OWN, TOKEN } = site;
  const cached = await cachedSites(site);
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(CHOICE));
  const settled = keys.map((key) => key.slice(CHOICE.length));
  const others = settled.filter((other) => other !== path);
  const claimants = others.filter((other) => localStorage.getItem(CHOICE + other) !== OWN);
  // What is unclaimed is kept for a site that ran the first release here.
  const earlier = cached.includes(path) ? [] : cached.filter((other) => !settled.includes(other));
  const owners = claimants.length ? claimants : earlier;
  const gone = await Promise.all(owners.map((owner) => hasGone(owner, site)));
  // Another tab of this site may have chosen meanwhile.
  const choice = localStorage.getItem(CHOICE + path) ?? (gone.every(Boolean) ? PLAIN : OWN);

  const token = localStorage.getItem(TOKEN);
  const isAlone = [...cached, ...settled].every((other) => other === path);
  try {
    localStorage.setItem(CHOICE + path, choice);
    if (token && isAlone) {
      localStorage.setItem(`${TOKEN}@${path}`, token);
      localStorage.removeItem(TOKEN);
    }
  } catch {
    // Storage is full. The same choice is made on the next visit.
  }
  return choice;
}
