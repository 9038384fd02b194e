"""Where the bundled compendium is: in the wheel as data, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
COMPENDIUM = _PACKAGE / "compendium" if (_PACKAGE / "compendium").is_dir() else _PACKAGE.parent
BUNDLED_CONFIG = COMPENDIUM / "mkdocs.yml"
BUNDLED_DOCS = COMPENDIUM / "docs"
