// The site's root. Every address that a script makes begins here, so the pages work under any path.

/** @param {string} [path] With no slash in front: `siteAddress("t/abc")`. */
export const siteAddress = (path = "") => document.documentElement.dataset.root + path;

/** What this home can do, as service/home.py lists it. @param {"devices" | "compiler"} ability */
export const homeHas = (ability) => (document.documentElement.dataset.home ?? "").split(" ").includes(ability);
