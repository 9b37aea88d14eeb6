"""Runs a script in a page in headless Chromium, and prints what it says.

    browse.py PAGE SCRIPT

The script is the body of an async function, with the helpers below.
"""

import html
import re
import subprocess
import sys
from pathlib import Path

HARNESS = """<script>(async () => {
const said = [];
const say = (label, text) => said.push(`${label}: ${text}`);
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const textOf = (e) => (e.cells ? [...e.cells].map(textOf).join(" ") : e.textContent);
const texts = (selector) => all(selector).map((e) => textOf(e).trim()).join(", ");
const follow = (link) => new Promise((done) => {
  addEventListener("hashchange", done, { once: true });
  link.dispatchEvent(new MouseEvent("click", { bubbles: true }));
});
try { SCRIPT } catch (error) { say("error", error.stack); }
document.body.textContent = said.join("\\n");
})()</script>"""

page, script = map(Path, sys.argv[1:])
driven = page.with_suffix(".driven.html").resolve()
harness = HARNESS.replace("SCRIPT", script.read_text())
driven.write_text(page.read_text().replace("</body>", harness + "</body>"))
# Chromium's sandbox does not start as root, or in most containers.
command = ["chromium", "--headless", "--no-sandbox", "--disable-gpu", "--dump-dom"]
command += ["--disable-background-networking", "--disable-component-update"]
command += ["--virtual-time-budget=10000", "--window-size=1200,800"]
command += [f"--user-data-dir={driven.parent}/chromium", driven.as_uri()]
dom = subprocess.run(command, capture_output=True, text=True, check=True).stdout
print(html.unescape(re.search("<body>(.*)</body>", dom, re.S)[1]))
