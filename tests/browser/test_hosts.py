"""What a site may load, and how it holds wherever it is put."""

import shutil

from playwright.sync_api import expect

from tests.browser.visitor import Visitor
from tests.hosting import CHECKOUT, RELAY, Host, rollbook

REFUSED = """(attempt) => new Promise((resolve) => {
  addEventListener("securitypolicyviolation", (it) => resolve(it.effectiveDirective));
  if (attempt.startsWith("ws:")) new WebSocket(attempt);
  else document.body.insertAdjacentHTML("beforeend", attempt);
})"""
OLDER_CONFIG = """\
site_name: Hausregeln
theme: {name: material, font: false, language: de, features: [navigation.instant]}
plugins: [search, rollbook]
markdown_extensions: [attr_list, md_in_html]
extra_javascript: [own.js]
"""


def test_the_policy_refuses_other_sockets_and_injected_scripts(visitor, host):
    page = visitor.open().page
    policy = page.locator("meta[http-equiv=Content-Security-Policy]").get_attribute("content")
    assert f"connect-src 'self' {RELAY};" in policy
    with Host(host.folder) as other:
        assert page.evaluate(REFUSED, other.url.replace("http", "ws")) == "connect-src"
    injected = '<img src="data:," onerror="window.ran = true">'
    assert page.evaluate(REFUSED, injected) == "script-src-attr"
    assert page.evaluate("window.ran") is None


def test_two_sites_on_one_origin_keep_their_saves_apart(new_visitor, built_site, host, tmp_path):
    for name in ("one", "two"):
        (tmp_path / name).symlink_to(built_site)
    host.folder = tmp_path
    one = new_visitor().open("one/wizarding/builder/").fill("Name", "Only in one")
    two = Visitor(one.context, host.url, one.faults)
    two.open("two/wizarding/builder/").fill("Name", "Only in two")
    for visitor, own, other in ((one, "one", "two"), (two, "two", "one")):
        visitor.open(f"{own}/characters/").sees(f"Only in {own}")
        expect(visitor.main).not_to_contain_text(f"Only in {other}")


def test_a_german_edition_with_no_address_has_search_and_a_404_page(new_visitor, host, tmp_path):
    (tmp_path / "docs").mkdir()
    shutil.copy(CHECKOUT / "docs/index.md", tmp_path / "docs")
    script = "window.pages = 1; document.addEventListener('rollbook:page', () => window.pages++)"
    (tmp_path / "docs/own.js").write_text(script, "utf-8")
    (tmp_path / "mkdocs.yml").write_text(OLDER_CONFIG + "use_directory_urls: false", "utf-8")
    refused = rollbook("build", "--relay", RELAY, cwd=tmp_path)
    assert refused.returncode != 0
    assert "use_directory_urls" in refused.stderr

    (tmp_path / "mkdocs.yml").write_text(OLDER_CONFIG, "utf-8")
    built = rollbook("build", "--relay", RELAY, cwd=tmp_path)
    assert built.returncode == 0, built.stderr
    host.folder = tmp_path / "site"
    assert not (host.folder / "search").exists()

    visitor = new_visitor()
    visitor.page.route(
        "**/no/such/page", lambda route: route.fulfill(status=404, path=host.folder / "404.html")
    )
    visitor.open("no/such/page").sees("No such page")
    assert visitor.page.evaluate("window.pages") == 1
    assert all(path.endswith(("release.json", "favicon.ico")) for path in host.missing)
    visitor.press(visitor.search("botch"))
    expect(visitor.page).to_have_url(f"{host.url}wherewithal/contests/#botch")
    visitor.page.wait_for_function("() => window.pages === 2")
