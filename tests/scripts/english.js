// All of a page that page/i18n.js and page/storage/storage.js need.
// A script that touches more of it belongs in tests/browser.

globalThis.document = {
  documentElement: { lang: "en" },
  getElementById: (id) =>
    id === "catalogue" ? { textContent: '{"messages": {}, "plurals": ""}' } : null,
};

globalThis.history = {};
globalThis.addEventListener = () => {};
