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
        self.context.on("response", self._note_answer)
        self.page = self.context.new_page()

    def _note_error(self, fault):
        self.faults.append(fault.error.stack or str(fault.error))

    def _note_answer(self, response):
        self._strayed |= not response.url.startswith(f"{self._home}/")
        if "/static/" in response.url and response.status == 404:
            self.faults.append(f"missing: {response.url}")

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
