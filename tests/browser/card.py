"""The card in a page, driven by the roles and names that a screen reader is given."""

import json
import re

from playwright.sync_api import expect

from harness import dashboard
from harness.paths import DEV
from harness.process import LOOPBACK

PATIENCE_MS = 30_000
AXE = DEV / "web/node_modules/axe-core/axe.min.js"
DESKTOP = {"width": 1280, "height": 900}
# Browsers trust 127.0.0.1 as they do HTTPS. On plain HTTP they withhold the camera and more.
PLAIN_HOST = "homeassistant.test"
PHONE = {"width": 320, "height": 640}

MARK_CLICKABLE = """{
    const add = EventTarget.prototype.addEventListener;
    EventTarget.prototype.addEventListener = function (type, ...rest) {
        if (this instanceof Element && /^(click|mouse|pointer|touch)/.test(type)) this.acts = true;
        return add.call(this ?? window, type, ...rest);
    };
}"""
NOT_NATIVE = """card => [...card.shadowRoot.querySelectorAll("*")]
    .filter(node => node.acts || node.tabIndex >= 0)
    .filter(node => !node.matches("a[href], button, input, select, summary, textarea"))
    .map(node => `not native: ${node.outerHTML.slice(0, 200)}`)"""
IS_DARK = "dark => document.querySelector('home-assistant').hass.themes.darkMode === dark"
# One fade's end can start another, in a child that inherits the colour.
END_FADES = """card => {
    const fades = () => card.shadowRoot.getAnimations().filter(a => a instanceof CSSTransition);
    while (fades().length) fades().forEach(fade => fade.finish());
}"""
# One that is still on the page would ask about what is not saved.
CLOSE_DIALOGS = """card => card.shadowRoot.querySelectorAll("dialog").forEach(dialog => {
    dialog.close();
    dialog.remove();
})"""


class Card:
    """It opens in a browser profile that has nothing cached."""

    def __init__(self, browser, ha, path=dashboard.PATH, before_loading=lambda _: None, token=None):
        self.faults = []
        url = ha.url.replace(LOOPBACK, PLAIN_HOST)
        tokens = {"hassUrl": url, "access_token": token or ha.account.token, "expires": 2**50}
        self.context = browser.new_context(viewport=DESKTOP, reduced_motion="reduce")
        self.context.set_default_timeout(PATIENCE_MS)
        log_in = f"localStorage.hassTokens = {json.dumps(json.dumps(tokens))}"
        self.context.add_init_script(f"if (location.host) {log_in}")
        self.page = self.context.new_page()
        self.page.on("pageerror", self._note_fault)
        self.context.add_init_script(MARK_CLICKABLE)
        before_loading(self.page)
        self.page.goto(f"{url}/{path}", wait_until="commit")
        self.root = self.page.locator("loci-card").first
        self.box = self.root.get_by_role("textbox", name="Ask or tell LOCI")
        self.answer = self.root.locator(".answer").get_by_role("status")
        self.dialog = self.root.get_by_role("dialog").last
        expect(self.box).to_be_visible()

    def reset(self):
        self.faults.clear()
        self.page.set_viewport_size(DESKTOP)
        self.use_theme("light")
        self.root.evaluate(CLOSE_DIALOGS)

    def use_theme(self, scheme):
        self.page.emulate_media(color_scheme=scheme)
        self.page.wait_for_function(IS_DARK, arg=scheme == "dark")

    def heading(self, name):
        return self.root.get_by_role("heading", name=name, exact=True)

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def row(self, name, room=None):
        rooms = self.root.locator(".room")
        if room is not None:
            rooms = rooms.filter(has=self.page.get_by_role("heading", name=room, exact=True))
        return rooms.get_by_role("button").filter(has=self.page.get_by_text(name, exact=True))

    def ask(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    def press(self, name):
        """Press a button in the topmost dialog."""
        self.dialog.get_by_role("button", name=re.compile(f"^{name}")).first.click()

    def send_photo(self, photo, submit, name="photo.jpg", **fields):
        """Fill in the open dialog, and return what was uploaded."""
        for label, text in fields.items():
            self.dialog.get_by_label(label, exact=True).fill(text)
        with self.page.expect_file_chooser() as picker:
            self.dialog.get_by_label("Photos").click()
        picker.value.set_files({"name": name, "mimeType": "image/jpeg", "buffer": photo})
        # Playwright is not told the body of a request that sends a blob.
        self.page.evaluate("""() => {
            window.realFetch ??= window.fetch;
            window.fetch = (url, init) => {
                if (init?.method === "POST") window.uploaded = init.body;
                return window.realFetch.call(window, url, init);
            };
        }""")
        with self.page.expect_response("**/api/loci/v1/photos?*", timeout=4 * PATIENCE_MS):
            self.press(submit)
        read = "async () => new Uint8Array(await window.uploaded.arrayBuffer()).join()"
        return bytes(map(int, self.page.evaluate(read).split(",")))

    def violations(self):
        """Return each control that is not native, and what axe-core finds in the topmost part."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        target = self.dialog if self.dialog.count() else self.root
        # axe-core judges no contrast under what it takes for a cover. It knows nothing of the
        # top layer, nor that Home Assistant's snow at Christmas is see-through.
        self.page.locator("ha-snowflakes").evaluate_all("all => all.forEach(n => n.remove())")
        self.dialog.evaluate_all("all => all.forEach(n => n.style.zIndex = 9999)")
        # Home Assistant's cards fade between themes, through greys that have no contrast.
        self.root.evaluate(END_FADES)
        # The page's landmarks are Home Assistant's.
        found = target.evaluate("node => axe.run(node, {rules: {region: {enabled: false}}})")
        assert "color-contrast" in {rule["id"] for rule in found["passes"]}, "it has not looked"
        return self.root.evaluate(NOT_NATIVE) + [
            f"{rule['id']}: {node['html']} {node['failureSummary']}"
            for rule in found["violations"]
            for node in rule["nodes"]
        ]

    def _note_fault(self, error):
        if "/loci_card/" in (error.stack or ""):
            self.faults.append(error.stack)
