"""Small pages that lead on to another: from a page's old addresses, or to where it has gone."""

from collections.abc import Collection
from html import escape

from macros.addresses import ROOT
from macros.markdown_pages.links import Links
from macros.reading.report import Report

# The script carries the anchor along, which a refresh does not.
_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="robots" content="noindex">
<title>{title}</title>
<p>Go on to <a href="{href}">{title}</a>.</p>
<script>
const to = document.links[0];
location.replace(to.href + (to.hash ? "" : location.hash));
</script>
<noscript><meta http-equiv="refresh" content="0; url={href}"></noscript>
</html>
"""


def redirects(links: Links, taken: Collection[str], report: Report) -> dict[str, bytes]:
    """Make each redirecting page, by its file's name. An address that is `taken` gets none."""
    library = links.library
    moved = {page.address: page for page in library.pages.values() if page.text("redirect_to")}
    files = {}
    for address, page in (library.old_addresses | moved).items():
        found = links.find(page.text("redirect_to"), page)
        if found.fault or not (found.href or "").startswith((ROOT, "http://", "https://")):
            cause = (
                found.fault or "redirect_to takes a page, or an address that starts with https://"
            )
            report.add(page.file, page.line_of("redirect_to"), cause, warning=True)
        elif found.href and address not in taken:
            href = found.href.replace(ROOT, "../" * address.count("/") or "./", 1)
            name = address if address.endswith(".html") else f"{address}index.html"
            files[name] = _PAGE.format(title=escape(page.title), href=escape(href)).encode()
    return files
