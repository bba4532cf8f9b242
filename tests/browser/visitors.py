"""A page in a browser of its own, which a later test may have once it is wiped.

Half the cost of a short test lies in starting a renderer and compiling the scripts in it. A wiped
visitor keeps those, and nothing else that a page can see.
"""

PATIENCE_MS = 30_000

REPORT_POLICY_VIOLATIONS = """
addEventListener("securitypolicyviolation", (at) => reportError(new Error(
  `${at.violatedDirective} refused ${at.blockedURI} in ${at.sourceFile}:${at.lineNumber}`)));
"""

# Playwright cannot take back a fake clock or a socket's route, but each leaves a global behind.
WIPE = """() => {
  localStorage.clear();
  sessionStorage.clear();
  const globals = Object.getOwnPropertyNames(window);
  const faked = globals.some((name) => /^__pw(Clock|WebSocket)/.test(name));
  return !faked && getComputedStyle(document.documentElement).fontSize === "16px";
}"""


class Visitor:
    def __init__(self, browser, home, before="", **options):
        self.faults = []
        self._home, self._strayed = home, False
        self.context = browser.new_context(base_url=home, **options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(REPORT_POLICY_VIOLATIONS + before)
        self.context.on("weberror", self._note_error)
        # To listen to every response would slow each test.
        self.context.on("console", self._note_missing)
        self.page = self.context.new_page()
        self.page.on("framenavigated", self._note_place)

    def _note_error(self, fault):
        self.faults.append(fault.error.stack or str(fault.error))

    def _note_missing(self, message):
        if "status of 404" in message.text and "/static/" in (url := message.location["url"]):
            self.faults.append(f"missing: {url}")

    def _note_place(self, frame):
        self._strayed |= not frame.url.startswith((f"{self._home}/", "about:"))

    def wipe(self):
        """Undo what a test did. False if that cannot be done."""
        page, context = self.page, self.context
        if self._strayed or page.is_closed() or context.pages != [page]:
            return False
        page.unroute_all(behavior="ignoreErrors")
        context.unroute_all(behavior="ignoreErrors")
        context.set_offline(False)
        page.mouse.move(-1, -1)
        page.goto("/healthz")
        context.clear_cookies()
        context.clear_permissions()
        session = context.new_cdp_session(page)
        session.send("Page.resetNavigationHistory")
        session.detach()
        self.faults.clear()
        return page.evaluate(WIPE)
