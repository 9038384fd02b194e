"""The MkDocs plugin, the `rollbook` command and the browser bundle."""

from site_build import macros_name

macros_name.borrow()
